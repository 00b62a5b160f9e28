package tactics

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// findWay looks up the way to the model's errand, and what an inch of it is worth.
func (d *Decision) findWay(u *member) {
	w := &d.Weights
	if d.Errand.Role == Idler {
		return
	}
	d.way = d.wayTo(&d.Errand.Lead, u)
	d.here = d.way.From(u.Base)
	d.goRoundHazards(u)
	switch d.Errand.Role {
	case Doer:
		d.drive = Value(w.Errand)
	case Hunter:
		d.drive = d.huntingDrive()
	case Escort:
		d.drive = Value(w.Escort)
		if d.exit != nil && w.Wait > 0 {
			d.wayOut = d.wayTo(d.exit, u)
		}
	default:
		d.drive = Value(w.Leave) * (wholeSide + 3*d.worth*Value(len(d.troop))) / (4 * wholeSide)
	}
	pace := max(d.rules.Fighter(u.ID).Pace, physics.Inch)
	pressure := min(100*int(d.here.Cost/pace+1)/max(d.turnsLeft(), 1), 100)
	d.drive = d.drive.percent(100 + w.Impatience*d.game.Board.Turn + w.Hurry*pressure/100)
}

// huntingDrive is nothing while a quarry that must come on has an open way, and there is time to let it.
func (d *Decision) huntingDrive() Value {
	const turnsToFight, mostWaited = 3, 5
	if d.Errand.Denies {
		return Value(d.Weights.Leave)
	}
	if d.Errand.Model == 0 || d.Blunt {
		return Value(d.Weights.Hunt)
	}
	quarry := d.rules.Fighter(d.Errand.Model)
	patience := physics.Length(min(d.turnsLeft()-turnsToFight, mostWaited))
	if quarry.Driven && d.here.Ladder == 0 && d.here.Cost <= patience*quarry.Pace {
		return 0
	}
	return Value(d.Weights.Hunt)
}

// Arrived reports whether the model is where its errand is done, or has none.
func (d *Decision) Arrived() bool { return d.remaining(d.Model.Base) == 0 }

// remaining is the way that is still to go from a spot.
func (d *Decision) remaining(b physics.Base) physics.Length {
	if d.way == nil || d.scenario.Reached(&d.Errand.Lead, b) {
		return 0
	}
	cost := d.here.Cost
	if b != d.Model.Base {
		cost = d.way.From(b).Cost
	}
	switch d.Errand.Role {
	case Escort:
		return max(cost-tenths(d.Weights.EscortGap), 0)
	case Hunter:
		return max(cost-tenths(d.Weights.HuntGap), 0)
	}
	return cost + tenths(d.Weights.Arrive)
}

// leavesAt reports whether the model would be off the table at once, if it were on a spot.
func (d *Decision) leavesAt(b physics.Base) bool {
	exit := d.Errand.Exit
	return d.Errand.Deed == scenario.Leave && exit != nil && !exit.Together && d.scenario.AtExit(b, exit) && d.scenario.IsOpen(exit)
}

// drift is the cost of all else about a spot: a hazard, being in a friend's way, and being far from friends, from the exit or from open ground, and off the plan's flank.
func (d *Decision) drift(b physics.Base) (cost Value) {
	w := &d.Weights
	cost = d.peril(b) + d.obstruction(b)
	if len(d.troop) > 1 {
		cost += Value(w.Stray).over(max(b.At.Dist(d.middle)-tenths(w.Huddle), 0))
	}
	if d.wayOut != nil {
		cost += Value(w.Wait).over(b.At.Dist(d.exit.At))
	}
	if d.way == nil {
		return cost + Value(w.Centre).over(b.At.Dist(d.game.Centre()))
	}
	const nearlyThere = 12 * physics.Inch
	if far := d.here.End.Dist(d.Model.Base.At); d.flank != 0 && far > nearlyThere {
		ahead, step := d.here.End.Sub(d.Model.Base.At), b.At.Sub(d.Model.Base.At)
		aside := physics.Length((int64(ahead.X)*int64(step.Y) - int64(ahead.Y)*int64(step.X)) / int64(far))
		cost -= d.drive.over(aside * physics.Length(d.flank) * 3 / 4)
	}
	return cost
}

// obstruction is the cost of standing on an item or a switch that a friend is making for, or at a ladder that one needs.
func (d *Decision) obstruction(b physics.Base) Value {
	if d.Errand.Role == Escort && d.here.Ladder != 0 && b.Level == d.Model.Base.Level && physics.Within(b, physics.Base{At: d.here.End}, 3*physics.Inch/2) {
		return Value(d.Weights.Errand) / 2
	}
	for i := 0; i < len(d.troop) && d.Errand.Role != Doer; i++ {
		if e := &d.troop[i].errand; e.Role == Doer && e.Item != 0 && e.Level == b.Level && physics.Within(b, e.Base(), physics.Inch) {
			return Value(d.Weights.Errand)
		}
	}
	return 0
}

// Verbs are a ruleset's own for the deeds that need one.
type Verbs struct{ Search, Break gamecore.Verb }

var whyDo = map[scenario.Deed]string{
	scenario.PickUp:  "This is what it came to fetch.",
	scenario.Work:    "Using this is a step toward an objective.",
	scenario.Rummage: "What the objective needs may be found here.",
	scenario.Break:   "Breaking this is a step toward an objective.",
	scenario.Leave:   "It has reached the way out, and has nothing left to stay for.",
}

// Deed returns the order that does the model's errand, if it is there and the rules allow it.
func (d *Decision) Deed(verbs Verbs) (gamecore.Advice, bool) {
	e := d.Errand
	a := gamecore.Answer{Model: d.Model.ID}
	switch {
	case e.Role == Idler || !d.scenario.Reached(&e.Lead, d.Model.Base):
		return gamecore.Advice{}, false
	case e.Deed == scenario.PickUp && e.Role == Doer:
		a.Verb = scenario.TakeVerb
		a.Item = e.Item
	case e.Deed == scenario.Work:
		a.Verb = scenario.UseVerb
		a.Item = e.Item
	case e.Deed == scenario.Rummage:
		a.Verb = verbs.Search
	case e.Deed == scenario.Break:
		a.Verb = verbs.Break
		a.Piece = e.Piece
	case e.Deed == scenario.Leave:
		a.Verb = scenario.LeaveVerb
	}
	return gamecore.Advice{Answer: a, Why: whyDo[e.Deed]}, a.Verb != "" && d.rules.Check(a) == ""
}

// whyGo is the reason for a move along the model's way.
func (d *Decision) whyGo() string {
	e := d.Errand
	place := "the goal"
	if e.Model != 0 {
		place = d.game.Board.Model(e.Model).Name
	} else if e.Label != "" {
		place = "the " + scenario.Noun(e.Label)
	}
	switch {
	case d.here.Ladder != 0:
		return "The way to " + place + " is by the ladder."
	case e.Detour:
		return "The straight way would set something off, so it goes round."
	case e.Denies && e.Role == Hunter:
		return place + " is too near to what the enemy wants."
	case e.Denies:
		return "The enemy must be kept from " + place + "."
	case e.Role == Escort:
		return "A friend is making for " + place + ", and it should be near enough to help."
	case e.Role == Hunter:
		return "Bringing down " + place + " is what wins, so it closes in."
	case e.Deed == scenario.Bring:
		return "What it carries is needed at " + place + "."
	case e.Role == Doer:
		return "Someone must get to " + place + ", and it is the best placed."
	}
	return "This is the best way toward " + place + " that is not too risky."
}
