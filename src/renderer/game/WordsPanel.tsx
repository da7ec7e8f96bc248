import { isEqual, mapValues } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { packFileText } from '../../core/pack/layout.ts';
import { isLanguage, wordsSchema } from '../../core/pack/look.ts';
import type { Pack } from '../../core/pack/settings.ts';
import { parseJson } from '../../core/formats/json-syntax.ts';
import { registry } from '../../kinds/index.ts';
import { playViewNamed } from '../../kinds/play-views.ts';
import { decodeText } from '../../kit/formats/text.ts';
import { parseWith } from '../../kit/level.ts';
import { hasSentences, strayNamesIn, type Phrase, type Words } from '../../kit/phrases.ts';
import { counted } from '../../kit/words.ts';
import { playerWords } from '../../player/words.ts';
import { call } from '../bridge.ts';
import { useKindsOf } from '../state/kinds.ts';
import { notify } from '../state/notices.ts';
import { finishEdit } from '../state/work.ts';
import { InlineText } from '../ui/InlineText.tsx';
import { SearchInput } from '../ui/SearchInput.tsx';
import { editLook } from './look-edits.ts';

/** Every phrase that a game with these kinds can show. */
function englishOf(kinds: readonly string[]): Words {
  const own = kinds.flatMap((kind) => [
    ...Object.entries(playViewNamed(kind).words),
    ...registry
      .kindNamed(kind)
      .design.techniques.map(({ name }) => [`${kind}.technique.${name}`, name]),
  ]);
  return { ...playerWords, ...Object.fromEntries(own) };
}

export function WordsPanel({ pack }: { pack: Pack }): ReactElement {
  const { language, words = {} } = pack.look ?? {};
  const english = englishOf(useKindsOf(pack));
  const [sought, seek] = useState('');
  const keys = Object.keys(english);
  const isUsable = ([key, phrase]: [string, Phrase]): boolean =>
    key in english && strayNamesIn(phrase, english[key]).length === 0;
  const shown = keys.filter((key) =>
    JSON.stringify([key, english[key], words[key]]).toLowerCase().includes(sought.toLowerCase()),
  );
  const forms = new Intl.PluralRules(language ?? 'en').resolvedOptions().pluralCategories;
  const set = (key: string, phrase: Phrase | undefined, mergeKey: string): void =>
    editLook(
      'Translate',
      pack.id,
      (look) => ({ ...look, words: { ...look.words, [key]: phrase as Phrase } }),
      mergeKey,
    );

  const withEveryForm = (phrase: Phrase): Phrase =>
    typeof phrase === 'string'
      ? phrase
      : {
          ...Object.fromEntries(forms.map((form) => [form, phrase[form] ?? phrase.other])),
          other: phrase.other,
        };
  const save = (): void =>
    void call('file.save', {
      title: `${pack.name} words`,
      label: 'Words',
      extension: 'json',
      content: packFileText({ ...mapValues(english, withEveryForm), ...words }),
    });
  async function load(file: File): Promise<void> {
    const json = parseJson(decodeText(new Uint8Array(await file.arrayBuffer())));
    const given = Object.entries(parseWith(wordsSchema, json, `${file.name} is no table of words`));
    const own = given.filter(
      ([key, phrase]) => key in english && !isEqual(phrase, withEveryForm(english[key])),
    );
    const doubts = given.flatMap(([key, phrase]) => {
      if (!(key in english)) return `The game has no phrase "${key}".`;
      return strayNamesIn(phrase, english[key]).map(
        (name) => `"${key}" has no value ${name}, so it stays English.`,
      );
    });
    notify({
      tone: doubts.length > 0 ? 'error' : 'success',
      title: `Loaded ${counted(own.filter(isUsable).length, 'phrase')}.`,
      details: doubts,
    });
    editLook('Load words', pack.id, (look) => ({
      ...look,
      words: { ...look.words, ...Object.fromEntries(own) },
    }));
  }

  return (
    <div className="side-panel set-up words" tabIndex={0} role="group" aria-label="Words">
      <section>
        <label className="field">
          <span className="muted">Language, such as de or pt-BR</span>
          <InlineText
            label="Language"
            value={language ?? ''}
            placeholder="en"
            maxLength={35}
            onChange={(tag, mergeKey) =>
              (tag === '' || isLanguage(tag)) &&
              editLook(
                'Set the language',
                pack.id,
                (look) => ({ ...look, language: tag || undefined }),
                mergeKey,
              )
            }
          />
        </label>
        <p className="muted">
          {Object.entries(words).filter(isUsable).length} of {keys.length} phrases are yours. The
          others stay English. {!hasSentences(language) && 'Hints are shown without sentences.'}
        </p>
        <div className="button-row">
          <Button className="button small" onPress={save}>
            Save for a translator…
          </Button>
          <FileTrigger
            acceptedFileTypes={['.json']}
            onSelect={(files) => files?.[0] && void finishEdit(() => load(files[0]))}
          >
            <Button className="button small">Load…</Button>
          </FileTrigger>
        </div>
        <SearchInput label="Search the words" value={sought} onChange={seek} />
      </section>
      {shown.map((key) => (
        <PhraseRow
          key={key}
          name={key}
          english={english[key]}
          own={words[key]}
          forms={forms}
          onChange={(phrase, mergeKey) => set(key, phrase, mergeKey)}
        />
      ))}
    </div>
  );
}

interface PhraseRowProps {
  name: string;
  english: Phrase;
  own: Phrase | undefined;
  /** The language's plural categories. */
  forms: readonly Intl.LDMLPluralRule[];
  onChange(phrase: Phrase | undefined, mergeKey: string): void;
}

function PhraseRow({ name, english, own, forms, onChange }: PhraseRowProps): ReactElement {
  const formsOf = (phrase?: Phrase): Exclude<Phrase, string> =>
    typeof phrase === 'object' ? phrase : { other: phrase ?? '' };
  const isPlural = typeof english === 'object';
  function change(form: Intl.LDMLPluralRule, text: string, mergeKey: string): void {
    const filled = Object.entries({ ...formsOf(own), [form]: text }).filter(([, it]) => it !== '');
    const [, first] = filled.at(0) ?? [];
    onChange(isPlural && first ? { other: first, ...Object.fromEntries(filled) } : first, mergeKey);
  }
  return (
    <div className="phrase">
      <small className="muted">{formsOf(english).other}</small>
      {(isPlural ? forms : (['other'] as const)).map((form) => (
        <label key={form}>
          {isPlural && <small className="muted">{form}</small>}
          <InlineText
            label={isPlural ? `${name}, ${form}` : name}
            value={formsOf(own)[form] ?? ''}
            maxLength={1000}
            onChange={(text, mergeKey) => change(form, text, mergeKey)}
          />
        </label>
      ))}
      {strayNamesIn(own ?? '', english).map((stray) => (
        <small key={stray} className="field-error">
          There is no value {stray}, so this stays English.
        </small>
      ))}
    </div>
  );
}
