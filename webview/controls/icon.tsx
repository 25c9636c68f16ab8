import add from '@vscode/codicons/src/icons/add.svg' with { type: 'text' };
import arrowLeft from '@vscode/codicons/src/icons/arrow-left.svg' with { type: 'text' };
import arrowRight from '@vscode/codicons/src/icons/arrow-right.svg' with { type: 'text' };
import arrowSmallDown from '@vscode/codicons/src/icons/arrow-small-down.svg' with { type: 'text' };
import arrowSmallUp from '@vscode/codicons/src/icons/arrow-small-up.svg' with { type: 'text' };
import chevronDown from '@vscode/codicons/src/icons/chevron-down.svg' with { type: 'text' };
import chevronLeft from '@vscode/codicons/src/icons/chevron-left.svg' with { type: 'text' };
import chevronRight from '@vscode/codicons/src/icons/chevron-right.svg' with { type: 'text' };
import copy from '@vscode/codicons/src/icons/copy.svg' with { type: 'text' };
import debugPause from '@vscode/codicons/src/icons/debug-pause.svg' with { type: 'text' };
import info from '@vscode/codicons/src/icons/info.svg' with { type: 'text' };
import pass from '@vscode/codicons/src/icons/pass.svg' with { type: 'text' };
import play from '@vscode/codicons/src/icons/play.svg' with { type: 'text' };
import saveAs from '@vscode/codicons/src/icons/save-as.svg' with { type: 'text' };
import screenFull from '@vscode/codicons/src/icons/screen-full.svg' with { type: 'text' };
import target from '@vscode/codicons/src/icons/target.svg' with { type: 'text' };
import warning from '@vscode/codicons/src/icons/warning.svg' with { type: 'text' };
import zoomIn from '@vscode/codicons/src/icons/zoom-in.svg' with { type: 'text' };
import zoomOut from '@vscode/codicons/src/icons/zoom-out.svg' with { type: 'text' };
import type { VNode } from 'preact';

const ICONS = {
  add,
  'arrow-left': arrowLeft,
  'arrow-right': arrowRight,
  'arrow-small-down': arrowSmallDown,
  'arrow-small-up': arrowSmallUp,
  'chevron-down': chevronDown,
  'chevron-left': chevronLeft,
  'chevron-right': chevronRight,
  copy,
  'debug-pause': debugPause,
  info,
  pass,
  play,
  'save-as': saveAs,
  'screen-full': screenFull,
  target,
  warning,
  'zoom-in': zoomIn,
  'zoom-out': zoomOut,
  blank: '',
};

export type IconName = keyof typeof ICONS;

/** One of VS Code's own icons. Their markup comes from the bundle, never from a file's text. */
export function Icon({ name }: { name: IconName }): VNode {
  return <i class="glyph" aria-hidden="true" dangerouslySetInnerHTML={{ __html: ICONS[name] }} />;
}
