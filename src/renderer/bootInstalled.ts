import { canAuthor } from '../controller/menus/Menus';
import { Shelf } from '../controller/Shelf';
import { Workshop } from '../controller/workshop/Workshop';
import { boot, type Edition, type PageParts } from './boot';
import type { HttpHost } from './httpHost';
import { judgeApart } from './workshop/judgeApart';
import { listenToAuthor } from './workshop/listenToAuthor';
import { listenToStudio } from './workshop/listenToStudio';

/** The game in its own window or served to a browser: every pack on the disk, and the workshop. */
export function bootInstalled(host: HttpHost, page: PageParts): Promise<void> {
  const { canvas } = page.canvas.renderer;
  const edition: Edition = {
    host,
    shelfWith: (pictures) => new Shelf(host, pictures, judgeApart),
    opened: () => host.forgetAhead(),
    openWorkshop(session, screen) {
      if (!canAuthor(session)) return undefined;
      const workshop = new Workshop(session, screen);
      workshop.addObserver({ update: (news) => screen.showWorkshop(news) });
      screen.showWorkshop(workshop.news);
      workshop.studio.addObserver({ update: (news) => screen.showStudio(news) });
      listenToStudio(canvas, workshop.studio, () => screen.view.studio);
      listenToAuthor(canvas, workshop, (point) => screen.view.workshop.point(point));
      return workshop;
    },
  };
  return boot(edition, page);
}
