/** A table whose host uses the API, for tests that are about the phones. */

import type { Table } from "../../src/table/api.js";
import type { Server } from "./server.js";

export class ApiTable {
  private constructor(
    readonly server: Server,
    readonly id: string,
    readonly url: string,
  ) {}

  /** `guests` have no phone. */
  static async at(server: Server, name: string, guests: string[], roles = "wolf=1,villager=rest"): Promise<ApiTable> {
    const { id, url } = await server.ask<Table>("POST", "/tables", { name });
    const club = new ApiTable(server, id, url);
    await club.ask("PATCH", "", { setup: { roles } });
    for (const guest of guests) await club.ask("POST", "/players", { name: guest });
    return club;
  }

  /** `path` follows the table's own. */
  ask<T = Table>(method: string, path = "", body?: object, token?: string): Promise<T> {
    return this.server.ask(method, `/tables/${this.id}${path}`, body, token);
  }

  deal(number: number): Promise<Table> {
    return this.ask("PUT", `/games/${number}`, { auto: true });
  }

  reveal(number: number): Promise<Table> {
    return this.ask("POST", `/games/${number}/reveal`, {});
  }
}
