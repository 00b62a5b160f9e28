// Package scenario plays what an episode says, under any ruleset: where the sides
// start, items, exits, spawns, scores, its story and the ending. A ruleset is its [Host].
package scenario

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
	"deadair/physics"
)

// Host is what a scenario needs of a ruleset.
type Host interface {
	// AddModel puts a model on the board, waiting to be set down.
	AddModel(gamecore.Side, maps.Member) gamecore.ModelID
	// AddRegular does so for one of a season's living, with all that it carries over.
	AddRegular(gamecore.CastMember) gamecore.ModelID
	// Ground says what the rules themselves ask of an arrival.
	Ground(*Arrival) Ground
	// Arrived is told of arrivals whose places are final.
	Arrived([]Arrival)
	// TakeOff takes a model off the table, as Escaped or Removed.
	TakeOff(id gamecore.ModelID, as gamecore.Posture, rule gamecore.RuleID, text string)
	// Able reports whether a model in play could fend for itself.
	Able(gamecore.ModelID) bool
	// Lost reports whether a model counts as a casualty.
	Lost(gamecore.ModelID) bool
	// Hurt reports whether a model is the worse for a wound.
	Hurt(gamecore.ModelID) bool
	// Blast gives a model in play one strong hit.
	Blast(gamecore.ModelID)
	// BasicZombie is the profile of the plainest of the dead.
	BasicZombie() maps.ProfileID
	// IsA reports whether a model has a profile or a rank.
	IsA(id gamecore.ModelID, kind string) bool
	// Recruits lists what a spawn can buy for a side.
	Recruits(gamecore.Side) []Recruit
	// Judge follows every step of a turn, and may propose an ending.
	Judge()
	// Conclude does what the rules do as a game ends, before it is scored.
	Conclude(Ending)
	// Verdict is the rules' own result for an ending. It changes nothing.
	Verdict(Ending) Verdict
}

// Style is what stays the same under one ruleset.
type Style struct {
	// These articles explain the scenario's events.
	Deployment, Exits, Items, Spawns, Victory gamecore.RuleID
	// ItemKind is the kind of an item that names none. It and carried items are the kinds that the rules know.
	ItemKind maps.ItemKind
	// ShutDoors is set if a door that is not locked starts shut.
	ShutDoors bool
}

// UsualStyle is that of rules that take the shared articles, and have their own on setting up and on victory.
func UsualStyle(items maps.ItemKind) *Style {
	return &Style{Deployment: "set-up", Exits: "episode-exits", Items: "episode-items", Spawns: "episode-spawns", Victory: "victory", ItemKind: items}
}

// Scenario is an episode in play. Its exported fields are in the snapshot.
type Scenario struct {
	game  *tabletop.State
	host  Host
	style *Style
	story *story
	// veiled is set in an imagined game, which knows of no secret objective.
	veiled  bool
	watches watches

	// Arrivals are the models that their players can still rearrange.
	Arrivals []Arrival `json:"arrivals,omitempty"`
	// Posts lists the posts that are in the game.
	Posts []Post `json:"posts,omitempty"`
	// Starting is how many models each side had as the first turn began.
	Starting []int `json:"starting,omitempty"`
	// Home is where the first side started, and Gateway its way out if that depends on it.
	Home    physics.Point `json:"home,omitzero"`
	Gateway physics.Point `json:"gateway,omitzero"`
	// Searched lists the places that can be searched no more.
	Searched []maps.ID `json:"searched,omitempty"`
	// SpawnsDue counts the episode's spawns that have yet to arrive in this turn.
	SpawnsDue int `json:"spawns_due,omitempty"`
	// Retired counts the lost models whose ids have been used again.
	Retired []Retired `json:"retired,omitempty"`
	Plot    Plot      `json:"plot,omitzero"`
	Season  Season    `json:"season,omitzero"`
	// Ending is set once the game is to end with the present step.
	Ending Ending `json:"ending,omitzero"`
}

// Attach joins a scenario, or a copy of one, to its game.
func (s *Scenario) Attach(game *tabletop.State, host Host, style *Style) {
	s.game = game
	s.host = host
	s.style = style
	if s.story == nil {
		s.story = newStory(game)
		s.Plot.Triggers = make([]Beat, len(s.story.triggers))
		s.Plot.Objectives = make([]Beat, len(s.story.objectives))
		s.Plot.Counters = make([]int, len(s.story.counters))
		s.carryCounters()
	}
	s.Plot.detach()
	s.Arrivals = slices.Clone(s.Arrivals)
	s.Retired = slices.Clone(s.Retired)
	// These only grow, or are replaced whole.
	s.Posts = slices.Clip(s.Posts)
	s.Searched = slices.Clip(s.Searched)
}

// Open lays out the night, the items and the switches.
func (s *Scenario) Open() {
	if s.game.Episode.Night {
		s.game.Emit(gamecore.Event{Kind: gamecore.NightFell})
	}
	for _, item := range s.game.Episode.Items {
		usual := map[maps.ItemKind]string{maps.Carried: "Item", maps.PlotPoint: "A plot point", maps.Token: "Token"}[item.KindUnder(s.style.ItemKind)]
		it := gamecore.Item{Name: cmp.Or(item.Name, usual), Style: item.Style, Hidden: len(item.HiddenIn) > 0}
		if !it.Hidden {
			it.At = item.At
			it.Level = item.Level
		}
		s.AddItem(it)
	}
	s.addSwitches()
}

// Interrupts reports whether the next step is the scenario's own.
func (s *Scenario) Interrupts() bool { return len(s.Arrivals) > 0 || s.SpawnsDue > 0 }

// Advance plays a step of the scenario's own, and reports false if it has none to play.
func (s *Scenario) Advance() bool {
	switch {
	case len(s.Arrivals) > 0:
		s.rearrange()
	case s.SpawnsDue > 0:
		s.spawnNext()
	default:
		return false
	}
	return true
}

// Settle follows every step. It deals with what the step has left, and makes the result if an ending is due.
func (s *Scenario) Settle() {
	if s.game.Board.Turn == 0 {
		s.countStarters()
		if s.Home == (physics.Point{}) && !s.Placing() && s.hasDeployed(0) {
			s.NoteHome(nil)
		}
	}
	s.settleItems()
	s.tell()
	if s.game.Board.Turn > 0 && s.Ending.Cause == "" {
		s.host.Judge()
	}
	if s.Over() {
		s.finish()
	}
}

func (s *Scenario) hasDeployed(side gamecore.Side) bool {
	for range s.game.InPlay(side) {
		return true
	}
	return false
}

func (s *Scenario) countStarters() {
	s.Starting = make([]int, len(s.game.Sides))
	for i := range s.game.Board.Models {
		if m := &s.game.Board.Models[i]; m.Posture != gamecore.Bystander {
			s.Starting[m.Side]++
		}
	}
}

// EndTurn does all that an episode has for the end of a turn: the getaway, the triggers, and then the spawns.
func (s *Scenario) EndTurn() {
	s.OfferGetaway()
	s.CloseTurn()
	s.CallSpawns()
}
