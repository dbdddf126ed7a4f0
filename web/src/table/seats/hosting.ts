/** The host's token on its way to another device. */

import { ApiError } from "../api.js";
import { keepHostToken, tokenFor } from "../host-token.js";
import { leaveBox, newTicket, type Ticket, takeBox } from "./box.js";

export async function offerHostLink(table: string): Promise<Ticket> {
  const token = tokenFor(table);
  if (!token) throw new ApiError("unauthorized");
  const ticket = newTicket(table, "host");
  await leaveBox(ticket, token, token);
  return ticket;
}

export async function takeHosting(ticket: Ticket): Promise<void> {
  const { text } = await takeBox(ticket);
  await keepHostToken(text, ticket.table);
}
