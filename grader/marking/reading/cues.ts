/**
 * The few words whose sense matters. The program's own lines and the answer's shape come first, and
 * work in any language; these settle what shape cannot, such as "or promise" from "after promise".
 */
import { Phrases } from './words.ts';

const OR_WORDS = `
  or|alternatively|otherwise|oder|ou|o bien|oppure|ovvero|ofwel|eller|tai|vai|või|eða|lub|albo|nebo
  alebo|ili|vagy|sau|arba|veya|ya da|yoksa|yoki|atau|hoặc|или|либо|або|чи|немесе|ή|או|أو|او|یا|या
  अथवा|বা|অথবা|அல்லது|또는|혹은|아니면`
  .trim()
  .replace(/\s*\n\s*/g, '|');
const UNSPACED_OR_WORDS = 'หรือ|或者|或是|或|还是|還是|または|又は|もしくは|あるいは|それとも';
export const OR = new Phrases(`${OR_WORDS}|${UNSPACED_OR_WORDS}`);
/** With the spaces and commas around it, to split a line at. */
export const OR_ON_LINE = new RegExp(
  `^either\\s+|(?:^|[,;]?\\s+)(?:${OR_WORDS}|o|of)(?:[,:]?\\s+|$)|[，,]?\\s*(?:${UNSPACED_OR_WORDS})\\s*`,
  'i',
);
/** "Or" in one language, and a common word in another. */
export const OR_ELSEWHERE = new Phrases('o|of|hay|ali|au|u');
export const BETWEEN_ALTERNATIVES = new Phrases(`
  (?:${OR_WORDS}|${UNSPACED_OR_WORDS}|o|of)(?: (?:else|also|bien|auch|же|maybe|perhaps|possibly|sometimes))?
  (?:or )?(?:order|option|possibility) ?\\d+`);

const MAYBE_WORDS = `
  maybe|perhaps|possibly|quiz[aá]s?|tal vez|talvez|forse|magari|peut être|vielleicht|eventuell|evtl
  misschien|kanske|kanskje|måske|ehkä|może|možná|talán|poate|belki|mungkin|có lẽ|может быть|возможно
  можливо|ίσως|אולי|ربما|شاید|शायद|也许|也許|或许|たぶん|多分|아마|어쩌면`;
export const MAYBE = new Phrases(
  `(?:${MAYBE_WORDS.trim()})(?! because| since| porque| weil| parce| потому)`,
);

/** Says that what follows happens too. */
export const ALSO = new Phrases(`
  (?:can|could|may|might)(?: \\w+)? also|puede que|pode que|il se peut|(?<!не )может(?!(?: \\S+)? только)
  (?:could|may|might) (?:be(?! surpris| confus| tempt| counter| unexpect)|print|get|see)
  is also possible|possible (?:too|as well)|also (?:possible|valid)|sometimes|occasionally|another (?:possib\\w+|order|option)|a veces|às vezes
  (?<!s[oó](?:lo)? |no |não )(?:puede|podría|pode|poderia) ser
  también (?:puede|podría)|também pode|parfois|(?:peut|pourrait) aussi
  (?:kann|könnte)(?: \\S+)? auch|auch möglich|manchmal|può anche|potrebbe|иногда
  也可能|也有可能|有时|有時|かも|場合も|수도`);

/** Says that the order is open. That is true of a race, and a hedge elsewhere. */
export const UNSETTLED = new Phrases(`
  (?:any|either|random|different|no particular) order|(?:either|both) ways?|both orders|interchangeabl\\w+
  order(?: \\w+){0,3} (?:random|varies|depends|unpredictable|(?:not|t) (?:guaranteed|fixed|matter))
  (?:can|could|may|might)(?: be)? (?:vary|differ|swap|switch|flip|revers)\\w*|(?:non ?|not )deterministic
  (?:either|(?:sure|know|tell|say|on) which)(?: \\w+){1,8} first|some order|\\w+ or \\w+ first
  (?:can|could|may|might)(?! expect| think| assume| seem| look)(?: \\w+){1,2} (?:first|last|earlier|later)
  (?:it s|it is|this is) a race
  (?:could|may|might) (?:come|go|win)|(?:may|might) (?:run|fire)|cualquier orden|qualquer ordem
  (?:take|read|put)(?: \\w+){1,3} (?:opposite|reverse|backwards|bottom)|possible that|(?:is|s) a chance|in some (?:cases|runs)
  anywhere|(?:swap|flip|switch|reverse) (?:the|them|these|those)|toss ?up|coin (?:flip|toss)|(?:on|with) (?:a |some |other )?(?:slow\\w* |fast\\w* |busy )?(?:machines?|computers?)
  (?:orden|ordem|ordre|ordine|reihenfolge|volgorde|kolejność|порядок)(?: \\S+){0,2} (?:puede|pode|peut|può|kann|kan|może|может|(?:nicht|no|não|pas|non|не)(?: \\S+)? (?:garant|гарант)\\S+)
  importe quel ordre|beliebiger reihenfolge|любом порядке|顺序不确定|顺序不一定|順不同|(?<![不他一] )可能`);

/** Sets this program apart from others, or draws a conclusion: what goes before is no doubt. */
export const CONTRAST = new Phrases('unlike|whereas|but (?:not )?here|but in this|(?:is|s) why');

/** Speaks of the source, of a mistake or of another program, and so not of what this one prints. */
export const SUPPOSING = new Phrases(`
  (?:even though|although|though|while|despite)(?: \\S+)+ (?:queued?|priority|microtasks?)|code|source|written|expect\\w*
  (?:you|people|one)(?: \\w+)? think|thought|seems?|looks|normally|m[oó]dul\\S*|модул\\S*|node \\d+|esm|commonjs|than the other
  (?:scheduled|registered|queued|created|called|declared|defined|added|set) (?:first|before|earlier)
  aunque|embora|apesar|obwohl|bien que|même si|anche se|hoewel|mimo|rağmen|meskipun|walaupun|mặc dù|хотя|несмотря|虽然|尽管
  c[oó]digo|codice|kod\\S*|код\\S*|代码|コード|코드\\S*`);
/** Turns from what was granted to what holds. */
export const YET = new Phrases(`
  but(?! maybe| i )|yet|however|pero|mas|mais|ma|aber|maar|men|ale|ama|tapi|tetapi|nhưng|но|але|однако|但|하지만`);

/** In many languages these follow both lines, as in "promise は tick の後". */
export const LATER = new Phrases(`
  after\\w*|later|last|second|behind|follow\\w*|wait\\w*|until|once|inside|within|dentro|внутри|lower|slowe\\w+|los[et]s?|sampai|hasta|até|bis|пока|end|despu[eé]s|tras|esper\\S+|[uú]ltim\\S+
  depois|após|après|attend\\S*|nach\\S*|danach|später|warte\\S*|dopo|aspetta|na|wacht|efter|etter|po|czeka|după|után|jälkeen
  sonra|bekler|setelah|sesudah|menunggu|sau|baada|baad|после|позже|жд[её]т|після|μετά|אחרי|بعد|बाद|পরে|หลัง|后|後|晚|等|低|다음\\S*|후\\S*|뒤\\S*|나중\\S*`);
export const SOONER = new Phrases(`
  before|first|ahead|wins|earlier|antes|primero|primeiro|avant|d abord|vor|zuerst|prima|eerst|önce|najpierw|сначала|раньше|перед|先|먼저`);

const ARTICLE = '(?: (?:de|di|que))?(?: (?:the|el|la|le|il|o|a|dem|der))?';
export const BEFORE = new Phrases(
  `(?:before|antes de|avant|vor|prima di|przed|sebelum|перед)${ARTICLE}`,
);
export const AFTER = new Phrases(
  `(?:after|después del?|depois d[aeo]|après|nach|dopo|setelah|после)${ARTICLE}`,
);
export const THAN = new Phrases('より|よりも|보다');
export const SCHEDULES = new Phrases(`(?:schedul|regist|enqueu|creat)\\w+${ARTICLE}`);

export const REVERSED = new Phrases(`
  other way|vice ?versa|revers\\w+|opposite|swapped|backwards|rev[eé]s|invers\\w+|contr[aá]i?r\\w+
  umgekehrt|anders(?:he)?rum|andersom|odwrotnie|tersi|sebaliknya|наоборот|навпаки|反过来|相反|逆|반대`);

export const RETRACTION = new Phrases(`
  (?:scratch|ignore|disregard|forget) (?:that|this|it|my|the above|above|what)|just kidding|jk
  never ?mind(?! the)|on second thoughts?|(?:no|oh) wait|wait no|actually no|i take (?:that|it) back|i meant
  chang\\w+ my mind|(?:above|answer|that|this) (?:is|was|s) (?:wrong|incorrect|not right)|i was wrong
  not (?:my|the) (?:\\w+ )?(?:answer|output)`);
/** Opens a correction, but may as well open a reason. */
export const SECOND_THOUGHT = new Phrases(`
  actually|wait|no|nope|sorry|oops|edit|update|correction|unless|нет|nein|non|não|不对|いや`);

export const NOT = new Phrases(`
  (?:not|t|never|cannot|than|instead of|impossible|wrong|incorrect)(?: be| prints?| get| this)?
  no|nunca|não|non|pas|jamais|nicht|nie|niet|не|никогда|不是|不会|不可能`);

export const WHETHER = new Phrases('if|whether|si|se|ob|czy|ли');

export const BECAUSE = new Phrases(`
  because|since|as|so|due to|cause|cuz|bc|porque|pois|ya que|parce|car|weil|da|denn|perché|omdat
  ponieważ|bo|çünkü|karena|vì|потому|так как|т к|бо|因为|因為|なぜなら|왜냐하면`);

/** Stands between two lines of a list. */
export const THEN = new Phrases(`
  (?:(?:and|y|e|et|und|и|а) )?(?:then|finally|lastly|luego|después|depois|puis|ensuite|dann|danach|poi|потом|затем)
  (?:first |and )?(?:then|followed by|next|after that)|potem|sonra|lalu|rồi|然后|然後|再|次に`);
export const AND = new Phrases('and|y|e|et|und|en|och|og|ja|és|și|ve|dan|và|aur|και|и|और|和');

/** Places one line beside another, as in `promise (after tick)`. */
export const BESIDE = new Phrases(`
  before|after|then|not|beats|like|unlike|from|in|inside|by|of|with|via|follows|precedes|behind|vs|the
  antes|después|tras|depois|após|avant|après|vor|nach|prima|dopo|przed|po|до|перед|после|раньше|позже
  之前|之后|之後|先于|前|後|后`);

export const ORDINAL = new Phrases(`
  first|second|third|fourth|fifth|last|later|earlier|next|wins|\\d(?:st|nd|rd|th)|primero|primeiro|zuerst`);

export const NOT_PRINTED = new Phrases(`
  (?:is |this |it )?(?:not|never|(?:does|do|will) (?:not|never)|(?:doesn|won|isn) t)(?: be| gets?)? (?:print|run|log|fire|call|reach|execut|show|happen)\\w*(?= $| at all| because| since| as)`);

/** Heads reasons, which name lines without adding any. */
export const EXPLANATION = new Phrases(`
  expla\\w+|explica\\S+|reason\\w*|why|notes?|priority|rule|phases|queues|steps|step by step|breakdown
  erklärung|begründung|spiegazione|объяснение|почему|解释|原因|理由|説明|설명`);

/** A label that needs no colon. */
export const HEADING = new Phrases(`
  (?:(?:my|the|final|expected|predicted|console|program|possible) ){0,2}(?:answer|outputs?|results?|orders?|prediction)(?: \\d| [a-c]| is)?
  (?:case|run|variant|scenario) \\w|either|explanation|reason|reasoning|why|note|(?:question|exercise|task) \\d+|console|stdout|terminal
  ans|(?:it )?prints|copy(?: code| edit)?|(?:text|bash|js|javascript|plaintext|arduino)(?: ?copy(?: ?code| ?edit)?)?
  salida|respuesta|resultado|saída|resposta|sortie|réponse|résultat|ausgabe|antwort|risposta|wynik
  çıktı|cevap|jawaban|вывод|ответ|відповідь|输出|答案|出力|答え|출력|답`);

export const COURTESY = new Phrases(`
  i (?:think|guess|believe|hope)(?: so)?|(?:i m |im )?(?:not|pretty) sure|probably|maybe|imo|idk|lol
  thanks|thank you|thx|gracias|merci|danke|obrigad[oa]|спасибо|谢谢|in (?:that|this) order|always
  deterministic|guaranteed|(?:only )?one order|(?:\\d+ )?sure|confidence \\S+|je pense|creo|acho|думаю`);

/** The course's own terms, which are much the same in every language. */
export const LOOP_TERM = new Phrases(`
  (?:micro|macro) ?\\S*|nexttick|settimeout|setimmediate|queues?|phases?|loop|priority|stack|a?sync
  a?synchronous\\w*|race|poll|check|fifo|ticks|timers|promises
  callbacks?|jobs?|\\d*ms|itera\\S+|итерац\\S+|mi[ck]ro\\S+|микро\\S+|очеред\\S+|черг\\S+|priorit\\S+|priorida\\S+|приоритет\\S*|cola|fila|fase|队列|任务|优先|キュー|タスク|優先|큐\\S*`);

/** What programs like to print, so people guess that this one does. */
export const STOCK_OUTPUT = new Phrases(`
  (?:all |script |program )?(?:done|end|ended|finish|finished|begin|start|started|exit|exited|completed?)
  ok|hello(?: world)?|error|timeout|timer|immediate|interval|tick|nexttick|promise|resolved|rejected`);
