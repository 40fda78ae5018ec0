import type { Host } from '../controller/Host';
import { fromWire, toWire, type HostMethods } from '../controller/wire';
import { pageUrl } from './pageUrl';

export interface HttpHost extends Required<Host> {
  /** Makes a call now, and keeps its reply for the next one like it. */
  readonly ahead: HostMethods;
  /** Replies that nobody has taken by now would be out of date. */
  forgetAhead(): void;
}

/** An object whose every method, but those of `own`, is a call by its name. An argument left out is not sent. */
function remote<Own extends object>(
  call: (method: string, body: string) => Promise<unknown>,
  own: Own,
): HostMethods & Own {
  const methodOf =
    (name: string) =>
    (...inputs: unknown[]) =>
      call(name, toWire(inputs.filter((input) => input !== undefined)));
  return new Proxy(own, {
    get: (_, name: string) => Reflect.get(own, name) ?? methodOf(name),
  }) as HostMethods & Own;
}

/** The host, as the page sees it. Every method rejects when the host cannot be reached. */
export function httpHost(): HttpHost {
  const early = new Map<string, Promise<unknown>>();
  const callAhead = (method: string, body: string): Promise<unknown> => {
    const reply = post(method, body);
    early.set(method + body, reply);
    // Its failure is for whoever takes it, if anyone does.
    return reply.catch(() => undefined);
  };
  const call = (method: string, body: string): Promise<unknown> => {
    const reply = early.get(method + body) ?? post(method, body);
    early.delete(method + body);
    return reply;
  };
  return remote(call, {
    authoring: remote(post, {}),
    ahead: remote(callAhead, {}),
    forgetAhead: () => early.clear(),
  });
}

async function post(method: string, body: string): Promise<unknown> {
  // A string is the one kind of body that Electron hands to a protocol handler without fail.
  const response = await fetch(pageUrl(`api/${method}`), { method: 'POST', body });
  if (!response.ok) throw new Error(`${method}: ${response.status} ${await response.text()}`);
  return fromWire<{ value: unknown }>(await response.text()).value;
}
