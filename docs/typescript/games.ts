// Each game's types, by its name. A game of your own needs one more line here, and in package.json.
import type * as Plan from "./generated/plan-de-secours.js";
import type * as Talaia from "./generated/talaia.js";
import type * as Tobago from "./generated/tobago.js";

interface Types<View, Move, Event, Refusal, Record extends { options?: unknown }> {
  view: View;
  move: Move;
  event: Event;
  refusal: Refusal;
  options: Record["options"];
}

export interface Games {
  talaia: Types<Talaia.TalaiaView, Talaia.TalaiaMove, Talaia.TalaiaEvent, Talaia.TalaiaRefusal, Talaia.TalaiaRecord>;
  tobago: Types<Tobago.TobagoView, Tobago.TobagoMove, Tobago.TobagoEvent, Tobago.TobagoRefusal, Tobago.TobagoRecord>;
  "plan-de-secours": Types<
    Plan.PlanDeSecoursView,
    Plan.PlanDeSecoursMove,
    Plan.PlanDeSecoursEvent,
    Plan.PlanDeSecoursRefusal,
    Plan.PlanDeSecoursRecord
  >;
}

export type Game = keyof Games;
export type Clause<G extends Game> = Games[G]["refusal"]["clause"];
