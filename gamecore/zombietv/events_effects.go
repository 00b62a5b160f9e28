package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

const hitEffect maps.EffectID = "hit"

// cardEffect is one thing that a composed card can do to a model. n is the number in its brackets.
type cardEffect struct {
	applies func(unit) bool
	do      func(c cue, u unit, n int)
	// gain is what the model's own side would get from it, for the computer and for suggestions.
	gain func(c cue, u unit, n int) worth
}

// effectOf is the table of them. A word that is not in it applies to nobody.
func effectOf(word maps.EffectID) cardEffect {
	switch word {
	case "wake":
		return cardEffect{unit.stunned, cue.wake, cue.gainByWaking}
	case "heal":
		return cardEffect{unit.wounded, func(c cue, u unit, _ int) { c.g.heal(u, c.card.ID) }, cue.gainByHealing}
	case "rise":
		return cardEffect{unit.canRise, cue.rise, cue.gainByRising}
	case hitEffect:
		return cardEffect{unit.InPlay, cue.hit, cue.gainByHit}
	case "knock-down":
		return cardEffect{unit.standing, func(c cue, u unit, _ int) { c.g.knockDown(u, c.card.ID) }, cue.gainByFalling}
	case "jam":
		return cardEffect{unit.canJam, cue.jam, cue.gainByJam}
	case "token":
		return cardEffect{unit.awaitsToken, func(c cue, u unit, _ int) { c.g.mark(u, gamecore.Ready, 0) }, cue.gainByToken}
	case "again":
		return cardEffect{unit.hasFinished, cue.again, cue.gainByGo}
	case "stop":
		return cardEffect{unit.yetToAct, cue.stop, cue.gainByStopping}
	case "push":
		return cardEffect{unit.InPlay, cue.push, cue.gainByPush}
	case "lure":
		return cardEffect{unit.hasEnemies, cue.lure, cue.gainByLure}
	case "slip":
		return cardEffect{unit.InPlay, cue.slip, cue.gainBySlipping}
	case "appear":
		return cardEffect{unit.InPlay, cue.appear, cue.gainByAppearing}
	case toHitEffect:
		return cardEffect{unit.canBeSwayed, cue.sway, cue.gainToHit}
	case defenceEffect:
		return cardEffect{unit.canBeSwayed, cue.sway, cue.gainInDefence}
	case moveEffect:
		return cardEffect{unit.canBeSwayed, cue.sway, cue.gainInMove}
	}
	return cardEffect{applies: func(unit) bool { return false }}
}

func inches(n int) physics.Length { return catalogue.Inches(n).Length() }

func (c cue) wake(u unit, _ int) {
	c.g.note(u.ID, c.card.ID, "{model} comes round.")
	c.g.mark(u, 0, gamecore.Stunned)
}

func (u unit) wounded() bool { return u.InPlay() && u.Hits < u.MaxHits }

func (u unit) canRise() bool { return u.livingDead() && u.Undead }

func (c cue) rise(u unit, _ int) {
	c.g.dropActivation(u)
	c.g.revive(u, gamecore.Standing, c.card.ID, "{model} gets back up.")
}

func (c cue) harm(u unit, strength int) harm {
	return harm{side: c.player(), str: strength, dice: 1}.to(u)
}

func (c cue) hit(u unit, strength int) { c.g.inflict(c.harm(u, strength), 1) }

// jammable lists the slots of a model's working weapons that can jam or cut out.
func (u unit) jammable() (found []slot) {
	for i, at := range u.working() {
		if at.Is(catalogue.Firearm) || at.Is(catalogue.CutsOut) {
			found = append(found, i)
		}
	}
	return found
}

func (u unit) canJam() bool { return u.InPlay() && len(u.jammable()) > 0 }

func (c cue) jam(u unit, _ int) {
	for _, i := range u.jammable() {
		c.g.stall(u, i)
	}
}

// hasFinished reports whether a model has had all of its go, in a phase that is still its side's.
func (u unit) hasFinished() bool {
	busy := slices.ContainsFunc(u.g.Stack, func(a activation) bool { return a.Model == u.ID && (a.Actions > 0 || a.Left > 0 || a.Interrupt) })
	return u.able() && u.Tokens.Has(gamecore.Spent) && !busy && u.g.Stage == actionStage && u.g.Board.Acting == u.Side
}

func (c cue) again(u unit, _ int) {
	c.g.dropActivation(u)
	u.ThisTurn.Moves = 0
	u.ThisTurn.Fired = false
	u.ThisTurn.Displaced = false
	c.g.note(u.ID, c.card.ID, "{model} can act again.")
	c.g.mark(u, gamecore.Ready, gamecore.Spent)
}

func (c cue) stop(u unit, _ int) {
	c.g.note(u.ID, c.card.ID, "{model} will do nothing more this turn.")
	c.g.mark(u, gamecore.Spent, gamecore.Ready)
}

func (c cue) push(u unit, distance int) {
	if u.ID != c.focus {
		c.g.shove(u, u.Base.At.Sub(c.g.Unit(c.focus).Base.At), inches(distance), c.card.ID)
	}
}

func (u unit) hasEnemies() bool { return u.InPlay() && u.g.count(opponent(u.Side), unit.InPlay) > 0 }

// luredTo is where a model would stop on its way straight at the nearest enemy.
func (c cue) luredTo(u unit, distance int) physics.Point {
	foe, _ := c.g.nearest(opponent(u.Side), u.Base)
	return c.g.scene(u, 0).Push(u.Base, c.g.Unit(foe).Base.At.Sub(u.Base.At), inches(distance))
}

func (c cue) lure(u unit, distance int) {
	if to := c.luredTo(u, distance); to != u.Base.At {
		c.g.note(u.ID, c.card.ID, "{model} goes to see what that noise was.")
		c.g.walk(u, physics.Beeline(u.Base.At, to), physics.Point{})
		u.ThisTurn.Displaced = true
	}
}

func (c cue) slip(u unit, distance int) { c.g.relocate(u, inches(distance)) }

// relocate has a model's player set it down again, wholly within some distance of where it stands.
func (g *game) relocate(u unit, within physics.Length) {
	g.Scenario.Arrivals = append(g.Scenario.Arrivals, scenario.Arrival{
		Model: u.ID, Relocates: true, Anchor: physics.Base{At: u.Base.At}, Within: within - u.Base.Radius,
	})
}

// appear sets a model down as near as there is room to the focus's back, on its side of any wall.
func (c cue) appear(u unit, _ int) {
	prey := c.g.Unit(c.focus)
	behind := u.baseAt(prey.Base.At.Toward(prey.Base.At.Add(prey.Facing), -prey.Base.Radius))
	behind.Level = prey.Base.Level
	building := c.g.buildingOf(prey)
	spot, ok := c.g.scene(u, 0).FreeSpot(behind, func(at physics.Point) bool {
		return behind.Level > 0 || c.g.Layout.Table.In(at, physics.Building) == building
	})
	if !ok || !physics.Within(prey.Base, u.baseAt(spot), arrivalReach) {
		c.g.note(u.ID, c.card.ID, "There is no room for {model}.")
		return
	}
	c.g.Emit(gamecore.Event{
		Kind: gamecore.Placed, Model: u.ID, Target: prey.ID, At: spot, Level: behind.Level, Facing: prey.Base.At.Sub(spot),
		Rule: c.card.ID, Text: "{model} is suddenly beside {target}.",
	})
	c.g.alarmOnArrival(u)
}
