package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	climb gamecore.Verb = "climb"

	storey       = 2 * physics.Inch
	fallStrength = 3
)

// climbs lists the ways up and down from where the model stands, one for each piece.
func (u unit) climbs() (steps []physics.Step) {
	s := u.scene(everyZone)
	for _, step := range append(s.Ascents(u.Base), s.Descents(u.Base)...) {
		if !slices.ContainsFunc(steps, func(other physics.Step) bool { return other.Piece == step.Piece }) {
			steps = append(steps, step)
		}
	}
	return steps
}

func (u unit) climbOf(piece physics.PieceID) physics.Step {
	steps := u.climbs()
	return steps[slices.IndexFunc(steps, func(s physics.Step) bool { return s.Piece == piece })]
}

func (u unit) height(step physics.Step) physics.Length {
	return storey * physics.Length(max(step.To.Level-u.Base.Level, u.Base.Level-step.To.Level))
}

// climbPrice is double the height, and at most a whole Move.
func (u unit) climbPrice(step physics.Step) physics.Length { return min(2*u.height(step), u.pace()) }

func (u unit) climb(step physics.Step) {
	score := carriesOn
	height := u.height(step)
	down := step.To.Level < u.Base.Level
	u.spend(u.climbPrice(step))
	if !step.Ladder {
		score = u.scramble("climbing", "Climb")
	}
	u.ThisTurn.Walked = true
	if score < carriesOn {
		u.spend(u.ThisTurn.Left)
	}
	if score >= manages || down {
		u.Emit(gamecore.Event{Kind: gamecore.Moved, Path: []physics.Point{u.Base.At, step.To.At}, Facing: u.Facing, Level: step.To.Level})
	}
	if score >= manages {
		return
	}
	if !down {
		height /= 2
	}
	u.Pose(gamecore.Prone, "climbing", "{model} falls.")
	for hits := height / physics.Inch; hits > 0 && u.InPlay(); hits-- {
		if woundScore(fallStrength, u.stats().Defence).rolledBy(u.Throw().Unwanted(), nil, "The fall") {
			u.wound()
		}
	}
}

var climbOrder = order{
	Verb: climb, Kind: gamecore.MoveOrder, Rule: "climbing", Label: "Climb", Help: "Go up on to a roof or a rock, or come down. On a 1 it falls.", May: unit.mayMove,
	Suits: func(u unit) bool { return !u.has(gunCrew) },
	Forms: func(u unit) (forms []gamecore.Answer) {
		for _, step := range u.climbs() {
			forms = append(forms, gamecore.Answer{Piece: step.Piece})
		}
		return forms
	},
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if price := u.climbPrice(u.climbOf(a.Piece)); price > u.ThisTurn.Left {
			return gamecore.Refusal("The climb takes " + price.String() + " of its move.")
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) { u.climb(u.climbOf(a.Piece)) },
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		step := u.climbOf(a.Piece)
		p.Moves = []gamecore.Ghost{{Model: u.ID, Path: []physics.Point{u.Base.At, step.To.At}, Length: u.climbPrice(step), Facing: u.Facing, Level: step.To.Level, Risky: !step.Ladder}}
		if !step.Ladder {
			p.Rolls = []gamecore.Roll{tabletop.D6("climbing", "Climb", manages)}
			p.Odds = u.scrambleOdds("falls", "climbs, and stops", "climbs, and carries on")
		}
	},
}
