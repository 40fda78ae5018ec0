import type { HostOptions } from '../../host/DiskHost';
import { openBrowser } from '../../launcher/browsers';
import { hasDisplay, playInWindow, type Machine } from '../../launcher/playInWindow';
import { findElectronPackage } from '../../launcher/runtime';
import { LAUNCHER_WORDING } from '../../launcher/wording';
import { hostOptionsOf } from '../findPack';
import { reportProblems } from '../loadPack';
import { requireBuiltPage, serveGame, untilStopped } from '../serveGame';
import { EXIT, type Call, type ExitCode, type Subcommand } from '../Subcommand';
import { WORDING } from '../wording';

export const play: Subcommand = {
  name: 'hautes-herbes',
  args: '[PACK]',
  summary: {
    en: 'Play Hautes Herbes, or work on a pack with one of the commands below.',
    fr: 'Jouez à Hautes Herbes, ou travaillez sur un pack avec l’une des commandes ci-dessous.',
  },
  options: {
    '--browser': { en: 'play in a browser, without Electron', fr: 'joue dans un navigateur, sans Electron' },
  },
  async run(call) {
    const options = await hostOptionsOf(call);
    requireBuiltPage(call.places);
    await reportProblems(call);
    const machine: Machine = {
      platform: process.platform,
      isRoot: process.getuid?.() === 0,
      environment: process.env,
      electronPackage: findElectronPackage(),
    };
    if (call.flag('browser')) return playInBrowser(options, machine, call);

    const outcome = await playInWindow(options, machine, call);
    if (outcome.type === 'played') return EXIT.success;
    if (outcome.type === 'failed') {
      call.terminal.warn(WORDING[call.language].unexpected(outcome.detail || 'Electron').split(/\r?\n/));
      return EXIT.failure;
    }
    const wording = LAUNCHER_WORDING[call.language];
    if (outcome.detail) call.terminal.warn(outcome.detail.split(/\r?\n/));
    call.terminal.warn(`${wording.obstacles[outcome.obstacle]} ${wording.inBrowser}`);
    if (outcome.remedy)
      call.terminal.warn([wording.remedy, ...outcome.remedy.map((command) => `  ${command}`)]);
    return playInBrowser(options, machine, call);
  },
};

async function playInBrowser(options: HostOptions, machine: Machine, call: Call): Promise<ExitCode> {
  const server = await serveGame(call.places, options);
  const stopped = untilStopped();
  call.terminal.print(server.url);
  call.terminal.print(LAUNCHER_WORDING[call.language].address);
  if (hasDisplay(machine)) void openBrowser(server.url, machine.environment);
  await stopped;
  await server.close();
  return EXIT.success;
}
