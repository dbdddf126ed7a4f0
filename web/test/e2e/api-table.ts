/** A served table, as a host reaches it by the API. */

import type { SetupChoice, Table } from "../../src/table/api.js";
import type { Server } from "./server.js";

export const WOLF = { roles: "wolf=1,villager=rest" };

export class ApiTable {
  readonly id: string;
  readonly url: string;

  protected constructor(
    readonly server: Server,
    { id, url }: Pick<Table, "id" | "url">,
  ) {
    this.id = id;
    this.url = url;
  }

  /** `guests` have no phone. */
  static async at(server: Server, name: string, guests: string[], setup: SetupChoice = WOLF): Promise<ApiTable> {
    const table = new ApiTable(server, await server.ask<Table>("POST", "/tables", { name }));
    await table.ask("PATCH", "", { setup });
    for (const guest of guests) await table.ask("POST", "/players", { name: guest });
    return table;
  }

  /** `path` follows the table's own. */
  ask<T = Table>(method: string, path = "", body?: object, token?: string): Promise<T> {
    return this.server.ask(method, `/tables/${this.id}${path}`, body ?? (method === "POST" ? {} : undefined), token);
  }

  deal(number: number): Promise<Table> {
    return this.ask("PUT", `/games/${number}`, { auto: true });
  }
}
