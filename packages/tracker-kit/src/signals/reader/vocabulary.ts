/** The words of a signal in English, Portuguese and Spanish, as `plainText` leaves them. */

/** A pattern for any of these words, standing whole. A digit may touch it, as in `10:00CALL`. */
export const anyOf = (words: string): string =>
  `(?<![A-Z])(?:${words.trim().split(/\s+/).join('|')})(?![A-Z])`;

const matching = (words: string, flags = ''): RegExp => new RegExp(anyOf(words), flags);

/** "Alta" and "baja" are also high and low, as in "alta volatilidade". */
const unmeasured = (words: string): string =>
  `(?<!(?:VOLATILIDAD|LIQUIDEZ|PROBABILIDAD)E?:?.)(?:${words})(?!.(?:VOLATIL|LIQUIDEZ|PROBABIL|PRECIS|ASSERTIV))`;

export const UP_WORD = matching(
  `CALL BUY (?<!(?:SIGN|SET|HEADS|WARM).)UP(?!.TO(?![A-Z])) HIGHER RISE COMPRA COMPRAR CIMA ACIMA
  ${unmeasured('ALTA')}  SOBE SUBE SUBIDA ARRIBA ALZA`,
  'g',
);
export const DOWN_WORD = matching(
  `PUT SELL DOWN LOWER FALL VENDA VENDER VENTA BAIXO ABAIXO DESCE BAJADA ABAJO ${unmeasured('BAIXA|BAJA')}`,
  'g',
);
export const UP_EMOJI = /[🟩🟢💚🔼⬆↑⏫📈👍🔺▲↗⤴👆☝]/u;
export const DOWN_EMOJI = /[🟥🔴🔽⬇↓⏬📉👎🔻▼↘⤵👇]/u;
/** Fingers point at links more often than at a market, so beside a word they say nothing. */
export const POINTING = /[👆☝👇]/gu;
/** A chart that leads a label is its bullet, and does not stand beside the direction's word. */
export const CHART_BULLET = /^[^A-Z\d]*[📈📉][^A-Z\d]*(?=[A-Z ]+:)/u;

/** With a figure, these words are a payout or a boast. */
export const WON_MARK = /[✅✔☑✓]|^[^%]*(?<![A-Z])(?:PROFIT|LUCRO|ACERTO)[^A-Z\d]*$/u;
export const LOST_MARK = /[❌✖❎✗✘⛔🚫]/u;

export const RESULT =
  matching(`WINS? WON LOSS LOSSES LOST GAIN ITM OTM TIE DRAW DOJI REFUND GREEN RED
  VITORIA DERROTA GANHO GANHOU GANHAMOS PERDA PERDEU EMPATE VICTORIA GANAD[AO] GANAMOS PERDID[AO]`);
/** These turn a result's word into a rule or a boast: "if lost", "win rate". */
export const NOT_YET = matching('IF CASE AFTER CASO SE SI APOS RATE TAXA TASA STOP');
export const RESULT_LABEL = matching('RESULT RESULTADO OUTCOME');
export const REPORT = matching(
  'RESULTS? RESULTADOS? RECAP REPORTE? RELATORIO PLACAR RESUMO RESUMEN SUMMARY',
);
export const CALLED_OFF = matching(`CANCEL[A-Z]* ABORT[A-Z]* ANULAD[AO] SKIP IGNORE AVOID EVITE
  DON.?T DO.NOT NAO.(?:ENTR|OPER|COMPR|VEND)[A-Z]* NO.(?:ENTRAR|ENTREN?|OPERAR|COMPRAR|VENDER|TRADE|CALL|PUT)`);
export const ADVERT = matching(`PAID PREMIUM VIP JOIN SUBSCRIBE REGISTER BONUS PROMO OFFER HTTPS?
  PAG[AO] ASSINE CADASTRE OFERTA UNETE SUSCRIBETE REGISTRATE YESTERDAY ONTEM AYER`);
export const LIST = matching('LISTA? SIGNALS SINAIS SENALES ENTRADAS');
export const FOR_ALL = matching('ALL EACH EVERY TOD[AO]S CADA');

export const GALE =
  'GALES? MARTINGAL[EA]S? MTG MG PROTECAO PROTECOES PROTECCION(?:ES)? RE-?ENTR(?:Y|IES|ADAS?)';
export const LEVEL = 'LEVELS? NIVEL NIVEIS NIVELES STEPS? PASOS? PASSOS?';
export const EXPIRY = `EXPIRY EXPIRES? EXPIRATION EXP DURATION EXPIRACAO EXPIRA DURACAO VENCIMENTO
  EXPIRACION DURACION VENCIMIENTO CADUCIDAD`;
export const TRADE = 'TRADES? OPERACAO OPERACOES OPERACION(?:ES)?';
export const CHART = `CHART TIME.?FRAME TF CANDLES? GRAFICO VELAS? TEMPORALIDAD MARCO`;
export const UNTIL =
  'UNTIL TILL? ENDS? CLOSES? ATE FIM TERMINO TERMINA FECHAMENTO HASTA FIN CIERRE';
export const ENTRY = 'ENTRY ENTER STARTS? OPEN ENTRADA ENTRAR ENTRE INICIO ABERTURA APERTURA';
export const POSTED = `POSTED SENT PUBLISHED GENERATED CURRENT POSTADO ENVIAD[AO] PUBLICAD[AO] GERADO
  GENERAD[AO] ATUAL ACTUAL`;
export const SIDE = 'DIRECTION SIDE ACTION DIRECAO SENTIDO ACAO ORDEM DIRECCION ACCION ORDEN';
export const ASSET_LABEL =
  'ASSET PAIR SYMBOL MARKET ATIVO PAR PARIDADE MOEDA MERCADO ACTIVO DIVISA';
export const ZONE_LABEL = 'TIME.?ZONE ZONE FUSO HUSO ZONA';

/** Words that a signal may hold and that say nothing. A line with many others is talk. */
export const FILLER = matching(
  `${GALE} ${LEVEL} ${EXPIRY} ${TRADE} ${CHART} ${UNTIL} ${ENTRY} ${POSTED} ${SIDE} ${ASSET_LABEL}
  ${ZONE_LABEL} SIGNALS? SINAL SINAIS SENAL(?:ES)? LISTA? TIMES? HORA HORARIO TEMPO TIEMPO CLOCK OTC
  AT FOR OF ON THE TO IN WITH AND MAX MAXIMO AS A O E Y DE DA DO DEL EM EN EL LA LAS PARA COM CON NO
  NOW AGORA AHORA GET READY NEW NOVO NUEVA NEXT TYPE TIPO OPTION RUNS TODAY HOJE HOY PAYOUT PRICE
  PRECO PRECIO CURRENCY ALLOWED USE UP`,
  'g',
);

const COUNTS: Record<number, string> = {
  0: 'ZERO CERO',
  1: 'ONE FIRST UM UMA PRIMEIR[AO] UN UNO UNA PRIMER[AO]?',
  2: 'TWO SECOND DOIS DUAS SEGUND[AO] DOS',
  3: 'THREE THIRD TRES TERCEIR[AO] TERCER[AO]?',
  4: 'FOUR QUATRO CUATRO',
  5: 'FIVE CINCO',
  10: 'TEN DEZ DIEZ',
  15: 'FIFTEEN QUINZE QUINCE',
  30: 'THIRTY TRINTA TREINTA',
};
const COUNTED = anyOf(`${GALE} ${LEVEL} MINUT[EO]S? MINS? SECONDS? SEGUNDOS? HOURS? HORAS?`);
const SPELT = Object.entries(COUNTS).map(
  ([count, words]) => [count, new RegExp(`${anyOf(words)}(?=[ -]*${COUNTED})`, 'g')] as const,
);

/** Writes "one gale" and "cinco minutos" with digits. */
export function withDigits(text: string): string {
  return SPELT.reduce((written, [count, spelt]) => written.replace(spelt, count), text);
}
