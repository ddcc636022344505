/** The headers of columns that say who a row is about, as `labelKey` gives them. */

import { labelKey } from './exercise-names.ts';

/** Without what only explains it, as in "Name (as on your card)" or "Email you use in class". */
export function headOf(label: string): string {
  const namesAnother = (aside: string) =>
    isAboutSomebodyElse(labelKey(aside)) && /^(of .*|\S+( \S+)?)$/.test(labelKey(aside));
  const key = labelKey(
    label.replace(/\([^()]*\)/g, (aside) => (namesAnother(aside) ? aside : ' ')),
  );
  return key.replace(
    / (as|used|(that |which )?you (use|log|sign|have|registered)|for this) .*| and (section|group|class)$/,
    '',
  );
}

/** A form may ask for it in a sentence, and Microsoft numbers a header that it has twice. */
const asked = (what: string) =>
  new RegExp(`^((what (is|s)|(please )?enter) )?(your |recipient ?)?(${what})\\d?$`);

const STUDENT_LABEL = /^(student|learner)$/;
const EMAIL_LABEL = asked('(student |school |university )?e ?mail( address)?');

/** Best first. */
export const ID_LABELS = [
  STUDENT_LABEL,
  EMAIL_LABEL,
  asked('(github )?user ?name|(sis )?login( id)?|net ?id|user'),
  asked(
    '(student|learner|(sis )?user|roll|matriculation) ?(id|number|no)|(student )?id number|sid|matrikelnummer|номер студенческого( билета)?|öğrenci no|学号|学籍番号|학번',
  ),
  asked('id|identifier|sis id'),
];

const FULL_NAME = asked(
  '(student |student s |full |preferred |legal )name|(first|given)( name)?( and)? (last name|family name|surname)|(last name|family name|surname)( and)? (first|given) names?|name and surname|surname and initials|фамилия( и)? имя|имя( и)? фамилия|ad[ı]? soyad[ı]?|nombre completo|nombre y apellidos?|nom complet|nome completo|vollständiger name|фио|полное имя|姓名|氏名',
);
/** By itself the whole name, and beside a first or a last name the other part. */
const BARE_NAME = asked('name|nombre|nome?|naam|имя|名前|이름');
const FIRST_NAME = asked('(first|given) ?name|vorname|prénom|voornaam|名');
const LAST_NAME = asked(
  '(last|family) ?name|surname|nachname|apellidos?|apellido s|nom de famille|sobrenome|cognome|achternaam|фамилия|姓',
);

export const isNameLabel = (key: string): boolean =>
  [FULL_NAME, BARE_NAME, FIRST_NAME, LAST_NAME].some((label) => label.test(key));

/** Tells a Student column that holds names from one that holds ids. */
export const isFullName = (cell: string): boolean => /\p{L}[,.]?\s+\S/u.test(cell);

export const isIdLabel = (key: string): boolean => ID_LABELS.some((label) => label.test(key));

/** The columns that make up a name: the whole of it, or its parts. */
export function nameColumns<Column>(
  columns: readonly Column[],
  keyOf: (column: Column) => string,
): Column[] {
  const [full, first, bare, last] = [FULL_NAME, FIRST_NAME, BARE_NAME, LAST_NAME].map((label) =>
    columns.find((column) => label.test(keyOf(column))),
  );
  const parts =
    full !== undefined
      ? [full]
      : [first, first !== undefined && last !== undefined ? undefined : bare, last];
  return parts.filter((column) => column !== undefined);
}

const SOMEBODY_ELSE =
  /(^| )(tutor\p{L}*|teacher|instructor|lecturer|prof\p{L}*|ta|assistant|demonstrator|marker|grader|supervisor|advis[eo]r|mentor|coach|manager|parent|guardian|mother|father|emergency|partner\p{L}*|peer|friend|worked with|групп\p{L}|gruppe|grupo|neighbou?r|buddy|classmate|teammate|collaborator|reviewer|group|team|section|course|class|docente|compañer\p{L}*|tuteur|enseignant\p{L}*|binôme|lehrer\p{L}*|dozent\p{L}*|betreuer\p{L}*|преподавател\p{L}*|куратор\p{L}*|родител\p{L}*)s?( |$)|老师|导师|教师|家长|教員|保護者/u;

export const isAboutSomebodyElse = (key: string): boolean => SOMEBODY_ELSE.test(key);

const OWN_EMAIL_WORDS =
  /e ?mail\p{L}*|\b(address|contact|personal|private|institutional|campus|college|university|uni|school|student|your|what|is|s|please|enter|username|id|dirección|de|correo|electrónico|nombre|usuario|adresse|courriel|nom|d|utilisateur|nutzername|benutzername|endereço|nome|usuário|indirizzo|utente)\b|địa chỉ|e posta|adres[i]?|адрес|электронн\p{L}+|почт\p{L}|имя|пользователя|电子|邮件|邮箱|地址|用户名|メール|アドレス|ユーザー名|이메일|주소/gu;

/** For a column that holds emails: its header says "email", and does not say whose. */
export const saysOnlyEmail = (key: string): boolean =>
  key.replace(OWN_EMAIL_WORDS, '').trim() === '';

/** In a language that is not listed: short, and not "email" with some other word beside it. */
export const mayBeFormsOwnEmail = (key: string): boolean =>
  key.split(' ').length <= 3 && !/mail|correo|courriel|по[чш]т|邮|メール/.test(key);

/** A form's own column has a bare header. One that asks was filled in by hand. */
export const wasAsked = (key: string): boolean =>
  /\b(your?|used|enter|personal|private|contact)\b/.test(key);
