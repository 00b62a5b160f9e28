package gamecore

import (
	"fmt"
	"slices"

	"deadair/physics"
)

// QuestionID names a kind of question. Ids are stable between releases.
type QuestionID string

// Question is a decision that the game waits for. Its legal answers are its
// Options; a choice of models, if it has a Pick; and the [Guide.Orders] of any
// model, if it takes orders.
type Question struct {
	ID   QuestionID
	Seat SeatID
	// Prompt says what to do, in a sentence.
	Prompt string
	// Model is whom the question concerns. When it takes orders, that is the
	// model which has the best claim to the next one.
	Model ModelID
	// Other is whoever is attacking that model, or being attacked by it.
	Other ModelID
	// Card is the card that it is about, if any. While that is in a hand the Prompt
	// does not name it, unless it is Public: about to be shown whatever the answer.
	Card   CardID
	Public bool
	// Roll is the throw that the question is about, if any. If it has faces, each
	// option but the last changes what it comes to.
	Roll *Roll
	// Options lists the likeliest answer first, and the one that does least last.
	Options     []Option
	Pick        *Pick
	TakesOrders bool
	// Advance is the verb of the option, if there is one, that moves the rest of the horde. Packs then follow their orders.
	Advance Verb
	// Aside marks a chance to act out of turn, which comes up often and is mostly
	// passed. Its Habit passes it for a person who has not asked to stop.
	Aside bool
	// Habit, if set, lets a player give a standing answer.
	Habit HabitID
	// Repeats is set if its usual answer also does for the seat's later questions of its kind.
	Repeats bool
}

// Concerns lists the models that the question is about, or that its answers name.
func (q *Question) Concerns() (ids []ModelID) {
	add := func(more ...ModelID) {
		for _, id := range more {
			if id != 0 && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	add(q.Model, q.Other)
	for _, o := range q.Options {
		add(o.Model, o.Target)
	}
	if q.Pick != nil {
		add(q.Pick.Among...)
	}
	return ids
}

// ChangesRoll reports whether the question is about dice that are on the table.
func (q *Question) ChangesRoll() bool { return q.Roll != nil && len(q.Roll.Faces) > 0 }

// Pick asks for between Min and Max of the models Among.
type Pick struct {
	Among     []ModelID
	Min, Max  int
	Suggested []ModelID
}

// Verb names what an answer does. Verbs are stable between releases.
type Verb string

// Verbs that mean the same in every ruleset.
const (
	Choose  Verb = "choose"  // answers a Pick with Models
	Place   Verb = "place"   // sets Model down on At
	Move    Verb = "move"    // takes Model, or all of Models, as far toward At as is allowed
	Done    Verb = "done"    // ends the giving of orders
	Accept  Verb = "accept"  // takes up an offer
	Decline Verb = "decline" // turns down an offer
	Concede Verb = "concede" // gives the game up; it answers any question
)

// Answer is a decision. Which fields count depends on the verb.
type Answer struct {
	Verb Verb `json:"verb"`
	// Variant tells apart ways of doing the same thing, such as two weapons.
	Variant string  `json:"variant,omitempty"`
	Model   ModelID `json:"model,omitempty"`
	// Target, Piece and Item are what the verb is done to.
	Target ModelID         `json:"target,omitempty"`
	Piece  physics.PieceID `json:"piece,omitempty"`
	Item   ItemID          `json:"item,omitempty"`
	// Card is the card that is played to do it.
	Card CardID        `json:"card,omitempty"`
	At   physics.Point `json:"at,omitzero"`
	// Via, if it is not empty, is the way to go: a straight leg to each of its
	// spots in turn, the last of them At. Otherwise the rules find the shortest.
	Via []physics.Point `json:"via,omitempty"`
	// Facing is the direction to end a move or a placement with. Zero leaves
	// it to the rules.
	Facing physics.Point `json:"facing,omitzero"`
	Models []ModelID     `json:"models,omitempty"`
	// Packs are those that are sent, or that an advance finds under orders.
	Packs []Pack `json:"packs,omitempty"`
	// ChosenPlan is the player's note to itself. It means nothing to the rules.
	ChosenPlan ChosenPlan `json:"-"`
}

// Same reports whether two answers choose the same option, whatever spot,
// facing or group they give it.
func (a Answer) Same(b Answer) bool {
	return a.Verb == b.Verb && a.Variant == b.Variant && a.Model == b.Model &&
		a.Target == b.Target && a.Piece == b.Piece && a.Item == b.Item && a.Card == b.Card
}

// Option is an answer on offer.
type Option struct {
	Answer
	// Label names it on a button. Options that differ only in what they are
	// done to share one.
	Label string
	// Help says what it does, and Rule where that is written.
	Help string
	Rule RuleID
	// Kind is the action that a model's order is found under.
	Kind     OrderKind
	Forfeits Forfeit
	// NeedsSpot is set if the player must still give Answer.At.
	NeedsSpot bool
	// Refusal says why it cannot be chosen now. It is empty if it can.
	Refusal Refusal
	// Habit, if set, lets a standing answer take the option or rule it out. One
	// that is Debatable could do harm, and one that is Futile leaves a failed roll
	// failed. Neither is ever taken unasked.
	Habit             HabitID
	Debatable, Futile bool
	// Proxy is set if it only repeats the option before it, with its Model paying instead.
	Proxy bool
}

// Duplicates reports whether two options differ only in which copy of a card they play.
func (o *Option) Duplicates(other *Option) bool {
	a := o.Answer
	a.Card = other.Card
	return o.Card != 0 && other.Card != 0 && o.Label == other.Label && a.Same(other.Answer)
}

// Refusal is the reason that the rules do not allow something, as a sentence
// for the player.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Err returns r as an error, or nil if it is empty.
func (r Refusal) Err() error {
	if r == "" {
		return nil
	}
	return r
}

// Pass returns the answer that lets an aside go by.
func (q *Question) Pass() Answer {
	if q.TakesOrders {
		return Answer{Verb: Done}
	}
	return Answer{Verb: Decline}
}

// passedBy reports whether an answer lets an aside go by. That is no decision to undo.
func (q *Question) passedBy(a Answer) bool { return q.Aside && a.Verb == q.Pass().Verb }

// check decides whether a answers q.
func (q *Question) check(guide Guide, a Answer) Refusal {
	if q.Pick != nil && a.Verb == Choose {
		return q.Pick.check(a.Models)
	}
	for i := range q.Options {
		if o := &q.Options[i]; o.Same(a) {
			if o.NeedsSpot && o.Refusal == "" {
				return guide.Check(a)
			}
			return o.Refusal
		}
	}
	if q.TakesOrders {
		return guide.Check(a)
	}
	return "That does not answer the question."
}

func (p *Pick) check(models []ModelID) Refusal {
	switch {
	case len(models) < p.Min:
		return Refusal(fmt.Sprintf("Choose at least %d.", p.Min))
	case len(models) > p.Max:
		return Refusal(fmt.Sprintf("Choose at most %d.", p.Max))
	}
	for i, id := range models {
		if !slices.Contains(p.Among, id) {
			return "That model cannot be chosen."
		}
		if slices.Contains(models[:i], id) {
			return "A model can be chosen only once."
		}
	}
	return ""
}
