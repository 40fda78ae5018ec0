import { inLanguage } from '../../model/content/Text';
import { ADJUSTMENTS_A_PAGE, type Adjustment, type Notice } from '../../model/menu/notices';
import { sentences } from './counting';
import { MENU_WORDS } from './menuWords';
import { NOTICE_WORDS } from './noticeWords';
import { describeSlotBriefly, nameSlot } from './saves';
import type { Voice } from './Voice';

export function describeNotice(notice: Notice, voice: Voice): string {
  const words = NOTICE_WORDS[voice.language];
  switch (notice.type) {
    case 'saveFailed':
      return `${words.failures[notice.failure]} ${words.nothingLost}`;
    case 'adjusted':
      return [
        words.adjusted,
        ...describeAdjustments(notice.adjustments, voice, notice.page),
        words.openAdjusted,
      ].join('\n');
    case 'quitUnsaved':
    case 'closeUnsaved': {
      const { fault } = notice;
      return `${fault.type === 'saveFailed' ? words.failures[fault.failure] : words[fault.type]} ${words[notice.type]}`;
    }
    case 'useBackup':
      return notice.isMissing ? words.useBackupOfMissing : words.useBackup;
    case 'useOlder': {
      const cause = notice.unreadable.state === 'newer' ? words.lastIsNewer : words.lastIsDamaged;
      return `${cause(nameSlot(notice.unreadable, voice))} ${words.useOlder(describeSlotBriefly(notice.older, voice))}`;
    }
    case 'erase':
      return words.erase(describeSlotBriefly(notice.slot, voice));
    case 'savesUnkept':
      return `${words.savesUnkept[notice.failure]} ${words.useFiles}`;
    case 'saveGiven':
    case 'notASave':
      return words[notice.type](notice.file);
    case 'saveOfOther':
    case 'updatePack':
    case 'removePack':
      return words[notice.type](inLanguage(notice.pack, voice.language));
    case 'makeMod':
      return sentences(
        words.makeMod(inLanguage(notice.pack, voice.language)),
        notice.isInGame && words.modHasOwnGames,
      );
    default:
      return words[notice.type];
  }
}

/** One page of them, a sentence each. */
export function describeAdjustments(
  adjustments: readonly Adjustment[],
  { language }: Voice,
  page = 0,
): string[] {
  const words = NOTICE_WORDS[language];
  const shown = adjustments.slice(page * ADJUSTMENTS_A_PAGE, (page + 1) * ADJUSTMENTS_A_PAGE);
  const left = adjustments.length - (page + 1) * ADJUSTMENTS_A_PAGE;
  const told = shown.map((adjustment) => {
    if (adjustment.type === 'movedToSafety') return adjustment.lostMap ? words.lostMap : words.lostCell;
    if (adjustment.type !== 'gone') return words[adjustment.type];
    return `${MENU_WORDS[language].pair(words.gone[adjustment.kind], inLanguage(adjustment.name, language))}.`;
  });
  return left > 0 ? [...told, words.more(left)] : told;
}
