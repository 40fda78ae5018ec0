/** Starts the game in the page's own elements. If it cannot start, they say why. */
export function startIn(start: (main: HTMLElement, status: HTMLElement) => Promise<void>): void {
  const main = document.getElementById('game') ?? document.body;
  const status = document.getElementById('status') ?? main;
  start(main, status).catch((failure: unknown) => {
    const cause = failure instanceof Error ? failure.message : String(failure);
    status.role = 'alert';
    status.textContent = `The game could not start. · Le jeu n’a pas pu démarrer.\n\n${cause}`;
    main.replaceChildren(status);
  });
}
