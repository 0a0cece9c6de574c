import { StrictMode, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import '@app/ui/font.css';
import '@app/ui/styles.css';
import '@app/tracker-kit/styles.css';

const examples = import.meta.glob<ComponentType>('./pasted/**/*.tsx', {
  eager: true,
  import: 'default',
});
const root = createRoot(document.querySelector('#root') ?? document.body);

/** Draws the example that the address names after its `#`, in place of the one before. */
function draw(): void {
  const name = location.hash.slice(1);
  const Example = examples[`./pasted/${name}.tsx`];
  root.render(
    <StrictMode key={name}>
      <div data-example={name}>{Example && <Example />}</div>
    </StrictMode>,
  );
}

addEventListener('hashchange', draw);
draw();
