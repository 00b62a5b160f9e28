package zombietv

import (
	"slices"

	"deadair/gamecore"
)

// testKind groups the rolls that bonuses and re-rolls apply to.
type testKind string

const (
	hitRoll      testKind = "hit"
	woundRoll    testKind = "wound"
	statRoll     testKind = "stat"
	distanceRoll testKind = "distance"
	headShotRoll testKind = "head-shot"
	otherRoll    testKind = "other"
)

const heroicBonus = 2

// test is a roll against a target number, before it is made. The same value is
// shown in previews, rolled in play and enumerated for odds.
type test struct {
	gamecore.Roll
	kind testKind
	// side throws the dice, for the model by (if any), against a model (if any).
	side        gamecore.Side
	by, against gamecore.ModelID
	// unwanted marks a roll that its own side hopes to fail, such as a wound on a friend.
	unwanted bool
	// dice is the number thrown, of which the lowest spare do not count.
	dice, spare int
	// nerve marks a Morale test, and mishap a roll on which a 1 does harm.
	nerve, mishap bool
	// graded marks a roll whose every pip counts, not only success.
	graded bool
	// sure marks a test that passes without a roll.
	sure bool
	// intro starts the line in the log; pass and fail end it.
	intro, pass, fail string
}

// newTest starts a test of one D6 for a model.
func newTest(kind testKind, u unit, term gamecore.Term, need gamecore.Face) test {
	t := test{
		Roll: gamecore.Roll{Term: term, Die: gamecore.D6, Need: need},
		kind: kind, side: u.Side, by: u.ID, dice: 1, intro: "{model}:", pass: "passed", fail: "failed",
	}
	if u.ThisTurn.Heroic == kind {
		t.modify(heroicRule, "heroic", heroicBonus)
	}
	return t
}

func (t *test) modify(rule gamecore.RuleID, source string, value int) {
	if value != 0 {
		t.Modifiers = append(t.Modifiers, gamecore.Modifier{Term: gamecore.Term{Rule: rule, Text: source}, Value: value})
	}
}

// addSpare adds a die, of which the lowest will not count.
func (t *test) addSpare() {
	t.dice++
	t.spare++
}

// forReroll returns the roll as a re-roll makes it: without a heroic bonus.
func (t *test) forReroll() gamecore.Roll {
	r := t.Roll
	r.Modifiers = slices.DeleteFunc(slices.Clone(r.Modifiers), func(m gamecore.Modifier) bool { return m.Rule == heroicRule })
	return r
}

// die is one die of a test, with what is added to it.
type die struct {
	face  gamecore.Face
	bonus int
}

func (d die) total() int { return int(d.face) + d.bonus }

func (t *test) passes(d die) bool {
	return d.total() >= int(t.Need) && (t.kind != hitRoll || d.face != 1)
}

// outcome is how a test came out.
type outcome struct {
	passes, ones int
	// total is that of the highest die.
	total int
}

func (o outcome) passed() bool { return o.passes > 0 }

func (t *test) read(dice []die) (o outcome) {
	for i, d := range dice {
		if t.passes(d) {
			o.passes++
		}
		if d.face == 1 {
			o.ones++
		}
		if i == 0 || d.total() > o.total {
			o.total = d.total()
		}
	}
	o.passes, o.ones = min(o.passes, t.dice-t.spare), max(o.ones-t.spare, 0)
	return o
}

// roll makes a test: the dice, at most one re-roll of each, and then Audience
// Appreciation.
func (g *game) roll(t *test) outcome {
	if t.sure {
		g.emit(gamecore.Event{Kind: gamecore.Noted, Model: t.by, Target: t.against, Rule: t.Rule, Text: t.intro + " It cannot miss."})
		return outcome{passes: t.dice - t.spare}
	}
	dice := make([]die, t.dice)
	for i := range dice {
		dice[i] = g.throw(t, t.Bonus())
	}
	shown := g.show(t, t.Roll, t.intro, dice...)
	g.contested = t.against
	for i := range dice {
		g.offerReroll(t, dice, i, &shown)
	}
	for i := range dice {
		g.offerAppreciation(t, dice, i, &shown)
	}
	return t.read(dice)
}

func (g *game) throw(t *test, bonus int) die {
	if t.graded {
		return die{g.step.Roll(t.Die), bonus}
	}
	return die{g.step.RollFor(t.Die, t.Need-gamecore.Face(bonus)), bonus}
}

// show reports dice as a roll, and returns what it reported.
func (g *game) show(t *test, r gamecore.Roll, intro string, dice ...die) *gamecore.Roll {
	r.Faces = make([]gamecore.Face, len(dice))
	for i, d := range dice {
		r.Faces[i] = d.face
	}
	passes := t.read(dice).passes
	r.Outcome, r.Success = t.fail, passes > 0
	if r.Success {
		r.Outcome = t.pass + [...]string{"", " twice", " three times", " again and again"}[min(passes-1, 3)]
	}
	g.emit(gamecore.Event{Kind: gamecore.Rolled, Model: t.by, Target: t.against, Side: t.side, Roll: &r, Text: intro})
	return &r
}

// rollNumber throws a die that only gives a number, perhaps for a model.
func (g *game) rollNumber(id gamecore.ModelID, d gamecore.Die, rule gamecore.RuleID, what string) int {
	face := g.step.Roll(d)
	e := gamecore.Event{Kind: gamecore.Rolled, Model: id, Roll: &gamecore.Roll{
		Term: gamecore.Term{Rule: rule, Text: what}, Die: d, Faces: []gamecore.Face{face},
	}}
	if id != 0 {
		e.Side, e.Text = g.unit(id).Side, "{model}:"
	}
	g.emit(e)
	return int(face)
}

// favours reports whether a side hopes that the test passes.
func (t *test) favours(side gamecore.Side) bool { return (side == t.side) != t.unwanted }

// wants reports whether a side would like die i to have fallen otherwise.
func (t *test) wants(side gamecore.Side, dice []die, i int) bool {
	passes := 0
	for _, d := range dice {
		if t.passes(d) {
			passes++
		}
	}
	if t.favours(side) {
		return !t.passes(dice[i]) && passes < t.dice-t.spare
	}
	return t.passes(dice[i]) && passes <= t.dice-t.spare
}
