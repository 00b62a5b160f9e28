package pulp

import (
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const askLuck gamecore.QuestionID = "lucky-break"

// The board shows Health as Hits: 1 for d6, 2 for d8, 3 for d10.
func stepsOf(health gamecore.Die) int { return int((health-gamecore.D6)/sizeStep) + 1 }

func healthOf(steps int) gamecore.Die { return gamecore.D6 + sizeStep*gamecore.Die(max(steps, 1)-1) }

func (u unit) health() gamecore.Die { return healthOf(u.model().Hits) }

func (u unit) hurt() bool { return u.model().Hits < u.model().MaxHits }

func (u unit) nextInjury() string {
	if u.model().Hits > 1 {
		return "be injured"
	}
	return "go down"
}

// takeHits makes a Health check, and reports whether the fighter is injured.
func (me *fighter) takeHits(hits int, covered, byZombie bool) bool {
	if hits == 0 {
		return false
	}
	failed := hits - len(me.roll(throw{pool: pool{hits, me.health()}, term: gamecore.Term{Rule: "health", Text: "Health"}, need: hits}))
	if failed > 0 && covered && me.test(me.health(), "cover", "Cover re-roll", "saved", "fails") {
		failed--
	}
	if failed == 1 && me.trustsToLuck() && me.test(me.health(), luckyBreak, "Health re-roll", "saved", "fails") {
		failed--
	}
	if failed > 0 {
		me.injure(byZombie)
	}
	return failed > 0
}

func (me *fighter) trustsToLuck() bool {
	cards := me.cardOptions(luckyBreak)
	if me.carded || len(cards) == 0 {
		return false
	}
	me.g.pending = pending{}
	a := me.g.ask(me.unit, gamecore.Question{
		ID: askLuck, Habit: luckHabit, Prompt: "One Health die has failed, and " + me.model().Name + " will " + me.nextInjury() + ".",
		Options: append(cards, tabletop.Option(gamecore.Decline, "", "Take the injury", "health")),
	})
	me.carded = a.Verb == playCard
	if me.carded {
		me.play(a.Card)
	}
	return me.carded
}

// injure takes Health down one step.
func (u unit) injure(byZombie bool) {
	e := gamecore.Event{Kind: gamecore.Wounded, Model: u.id, Value: u.model().Hits - 1, Rule: "health"}
	if e.Value > 0 {
		e.Text = fmt.Sprintf("{model} is injured: Health d%d.", healthOf(e.Value))
	}
	u.g.Emit(e)
	if e.Value > 0 {
		return
	}
	u.record().Mauled = byZombie
	u.mark(0, gamecore.Ready|gamecore.Stunned)
	u.dropPlots()
	if u.record().Character.Frail {
		u.putOut()
	} else {
		u.pose(gamecore.Body, "health", "{model} is down.")
	}
}

func (u unit) pose(p gamecore.Posture, rule gamecore.RuleID, text string) {
	u.figure().Pose(p, rule, text)
}

func (u unit) putOut() {
	u.pose(gamecore.Removed, "recovery", "{model} is out.")
	if u.person() && u.record().Mauled {
		u.g.Rising = append(u.g.Rising, u.id)
		for _, v := range u.g.which(func(v unit) bool { return u.friend(v) && u.within(far, v) && v.sees(u) }) {
			v.checkHorror("a friend is killed")
		}
	}
}

// recover is the check at the end of a turn.
func (u unit) recover() {
	if u.model().InGame() && u.hurt() && !u.rally() && u.down() {
		u.putOut()
	}
}

// rally rolls to raise Health one step. One who gets up makes room for whoever now stands there.
func (u unit) rally() bool {
	if !u.test(gamecore.D6, "recovery", "Recovery", "recovers", "fails") {
		return false
	}
	if u.down() {
		at, ok := u.scene().FreeSpot(u.base(), nil)
		if !ok {
			return false
		}
		if from := u.base().At; at != from {
			u.g.Emit(gamecore.Event{Kind: gamecore.Pushed, Model: u.id, Path: []physics.Point{from, at}, Facing: u.model().Facing, Level: u.base().Level})
		}
		u.pose(gamecore.Standing, "recovery", "{model} gets up.")
	}
	u.g.Emit(gamecore.Event{Kind: gamecore.Healed, Model: u.id, Value: u.model().Hits + 1})
	return true
}
