package innswich

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const breakFree gamecore.Verb = "break-free"

// trapped reports whether a soldier is engaged, with no retreat at his plain Move.
func (u unit) trapped() bool {
	if !u.engaged() {
		return false
	}
	_, free := u.wayOut(u.pace(), leeway{})
	return !free
}

// breakRoll is harder for each zombie within 1", after the first.
func (u unit) breakRoll() gamecore.Roll {
	return tabletop.D6("breaking-free", "Breaking free", 1+min(max(len(u.enemies(physics.Inch)), 1), 5))
}

// breakOut plans the move of a soldier who has broken free. The first zombie to bar his way is as if absent.
func (u unit) breakOut(at physics.Point, left physics.Length) physics.Route {
	may := leeway{zones: true}
	if !u.ThisTurn.Moved {
		may.through, _ = u.firstMet(physics.Beeline(u.Base.At, at), u.enemies(zone), -hair)
	}
	return u.keepingClear(u.wayTo(at, left, may), hair, may)
}

func (u unit) breakOutReach() gamecore.Reach {
	reach := u.reach(u.ThisTurn.Left, hair, leeway{zones: true})
	round := reach.Grade
	through := map[gamecore.ModelID]gamecore.Reach{}
	near := u.enemies(zone)
	for _, z := range near {
		through[z.ID] = u.reach(u.ThisTurn.Left, hair, leeway{zones: true, through: z.ID})
	}
	reach.Grade = func(at physics.Point) gamecore.Grade {
		if id, _ := u.firstMet(physics.Beeline(u.Base.At, at), near, -hair); id != 0 && !u.ThisTurn.Moved {
			return through[id].Grade(at)
		}
		return round(at)
	}
	return reach
}

var breakFreeOrder = order{
	Verb: breakFree, Kind: gamecore.MoveOrder, Rule: "breaking-free", Label: "Break free",
	Help: "When he has no retreat, roll to shove past one zombie. If he fails he neither moves nor attacks this round.",
	May: func(u unit) gamecore.Refusal {
		if refusal := u.mayMove(); refusal != "" || u.ThisTurn.Trapped {
			return refusal
		}
		return "Only a soldier who is trapped can break free."
	},
	Do: func(u unit, _ gamecore.Answer) {
		u.ThisTurn.Freed = u.Throw().Test(u.breakRoll(), 1)
		if !u.ThisTurn.Freed {
			u.Held = true
			u.Note("breaking-free", "{model} is held fast.")
		}
	},
	Preview: func(u unit, _ gamecore.Answer, p *gamecore.Preview) {
		roll := u.breakRoll()
		free := tabletop.Chance(func(d tabletop.Dice) bool { return d.Test(roll, 1) })
		p.Rolls = []gamecore.Roll{roll}
		p.Odds = []gamecore.Chance{{Label: "breaks free", P: free}, {Label: "is held, and cannot attack", P: 1 - free, Bad: true}}
	},
}
