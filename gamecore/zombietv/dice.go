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
	// worth, if set, makes every total of a single die count, and not only success:
	// it says how well a total suits the side that throws. means puts one in words.
	worth func(total int) int
	means func(total int) string
	// deliberate marks a roll that no standing answer may change.
	deliberate bool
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

// rerollBonus is what is added to a die that is rolled again.
func (t *test) rerollBonus() (bonus int) {
	for _, m := range t.Modifiers {
		if m.Rule != heroicRule {
			bonus += m.Value
		}
	}
	return bonus
}

// die is one die of a test, with what is added to it.
type die struct {
	face  gamecore.Face
	bonus int
	// A die can be re-rolled once, and then shifted once by the audience.
	rerolled, shifted bool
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

// roll makes a test: the dice, and then whatever either side does to change them.
func (g *game) roll(t *test) outcome {
	if t.sure {
		g.Emit(gamecore.Event{Kind: gamecore.Noted, Model: t.by, Target: t.against, Rule: t.Rule, Text: t.intro + " It cannot miss."})
		return outcome{passes: t.dice - t.spare}
	}
	th := g.throwFor(t)
	g.contest(&th)
	return t.read(th.dice)
}

// throw is a test whose dice are on the table.
type throw struct {
	*test
	dice []die
	// shown is the roll as it stands, with all its dice.
	shown *gamecore.Roll
}

func (g *game) throwFor(t *test) throw {
	dice := make([]die, t.dice)
	for i := range dice {
		dice[i] = g.throwDie(t, t.Bonus())
	}
	return throw{t, dice, g.show(t, t.Roll, t.intro, dice...)}
}

func (g *game) throwDie(t *test, bonus int) die {
	if t.worth != nil {
		return die{face: g.Step.Roll(t.Die), bonus: bonus}
	}
	return die{face: g.Step.RollFor(t.Die, t.Need-gamecore.Face(bonus)), bonus: bonus}
}

// show reports dice as a roll, and returns what it reported.
func (g *game) show(t *test, r gamecore.Roll, intro string, dice ...die) *gamecore.Roll {
	shown := t.describe(r, dice)
	g.Emit(gamecore.Event{Kind: gamecore.Rolled, Model: t.by, Target: t.against, Side: t.side, Roll: shown, Text: intro})
	return shown
}

// showChanged reports the one die of a throw that has changed.
func (g *game) showChanged(th *throw, i int, r gamecore.Roll, intro string) {
	th.shown = g.show(th.test, r, intro, th.dice[i])
	if len(th.dice) == 1 {
		return
	}
	th.shown = th.describe(th.Roll, th.dice)
	for _, d := range th.dice {
		th.shown.Extras = append(th.shown.Extras, d.bonus-th.Bonus())
	}
}

// describe fills in a roll from some dice.
func (t *test) describe(r gamecore.Roll, dice []die) *gamecore.Roll {
	r.By = t.by
	r.Against = t.against
	r.Unwanted = t.unwanted
	r.Faces = make([]gamecore.Face, len(dice))
	for i, d := range dice {
		r.Faces[i] = d.face
	}
	if t.Need != 0 {
		o := t.read(dice)
		r.Success = o.passed()
		r.Outcome = t.passOrFail(o)
	}
	return &r
}

// passOrFail words the outcome of a test that has a need.
func (t *test) passOrFail(o outcome) string {
	if !o.passed() {
		return t.fail
	}
	return t.pass + [...]string{"", " twice", " three times", " again and again"}[min(o.passes-1, 3)]
}

// rollNumber throws a die that is nobody's to change.
func (g *game) rollNumber(rule gamecore.RuleID, what string) int {
	face := g.Step.Roll(gamecore.D6)
	g.Emit(gamecore.Event{Kind: gamecore.Rolled, Roll: &gamecore.Roll{
		Term: gamecore.Term{Rule: rule, Text: what}, Die: gamecore.D6, Faces: []gamecore.Face{face},
	}})
	return int(face)
}

// numberTest starts a side's roll for a number, of which more is better up to enough.
func numberTest(side gamecore.Side, d gamecore.Die, term gamecore.Term, enough int) test {
	return test{
		Roll: gamecore.Roll{Term: term, Die: d}, kind: otherRoll, side: side, dice: 1,
		worth: func(total int) int { return min(total, enough) },
	}
}

// rollUpTo makes such a roll.
func (g *game) rollUpTo(side gamecore.Side, d gamecore.Die, term gamecore.Term, enough int) int {
	return g.roll(new(numberTest(side, d, term, enough))).total
}

// numberTestFor starts a roll for a number that is a model's own, and so open to its Luck.
func numberTestFor(u unit, d gamecore.Die, term gamecore.Term) test {
	t := numberTest(u.Side, d, term, int(d))
	t.by, t.intro = u.ID, "{model}:"
	return t
}

// favours reports whether a side hopes that the test passes.
func (t *test) favours(side gamecore.Side) bool { return (side == t.side) != t.unwanted }

// verdict is what a throw comes to for one side. Two are the same result if they are equal.
type verdict struct {
	worth int
	words string
}

func (t *test) verdictFor(side gamecore.Side, dice []die) (v verdict) {
	o := t.read(dice)
	v.worth = 2 * o.passes
	if t.worth != nil {
		v.worth = t.worth(o.total)
	}
	if t.means != nil {
		v.words = t.means(o.total)
	}
	if !t.favours(side) {
		v.worth = -v.worth
	}
	if t.mishap && o.ones > 0 && side == t.side {
		v.worth--
	}
	return v
}

// verdictWith is the verdict if die i were another.
func (th *throw) verdictWith(side gamecore.Side, i int, other die) verdict {
	was := th.dice[i]
	th.dice[i] = other
	defer func() { th.dice[i] = was }()
	return th.verdictFor(side, th.dice)
}

// preferableTo reports whether a player might rather have v than now.
func (v verdict) preferableTo(now verdict) bool { return v != now && v.worth >= now.worth }
