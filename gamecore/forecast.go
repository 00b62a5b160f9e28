package gamecore

// Forecast runs play once for every way that its dice can fall. Odds come from
// the rules themselves, so they cannot disagree with what is rolled.
//
// Each time, play must start from a fresh copy of the state, get a step for that
// copy's board from Begin, run the rule, and tally the outcome by Chance.
// Questions are answered by decide.
func Forecast(decide func(*Question) Answer, play func(*Future)) {
	f := &Future{decide: decide}
	for more := true; more; more = f.next() {
		f.depth, f.chance = 0, 1
		play(f)
	}
}

// Suppose returns a step for a copy's board in which every die shows 1. It is for rules that roll little or nothing.
func Suppose(decide func(*Question) Answer, b *Board) *Step {
	return (&Future{decide: decide}).Begin(b)
}

// Future is one way that the dice can fall.
type Future struct {
	decide func(*Question) Answer
	// throws holds the present branch of the tree of rolls.
	throws []throw
	depth  int
	chance float64
}

// throw is one die in a branch. It stands for the faces from face to last.
type throw struct {
	die        Die
	need       Face
	face, last Face
}

// Begin returns the step that plays this future on a board.
func (f *Future) Begin(b *Board) *Step { return &Step{b, f} }

// Chance is the probability of the dice thrown so far.
func (f *Future) Chance() float64 { return f.chance }

func (f *Future) ask(q *Question) Answer { return f.decide(q) }

func (*Future) record(Event) {}

func (f *Future) roll(d Die, need Face) Face {
	if f.depth == len(f.throws) {
		f.throws = append(f.throws, throw{d, need, 1, 1})
	}
	t := f.throws[f.depth]
	f.depth++
	f.chance *= float64(t.last-t.face+1) / float64(d)
	return t.face
}

// next moves to the following branch, like an odometer.
func (f *Future) next() bool {
	for len(f.throws) > 0 {
		t := &f.throws[len(f.throws)-1]
		if t.last == Face(t.die) {
			f.throws = f.throws[:len(f.throws)-1]
			continue
		}
		t.face = t.last + 1
		switch {
		case t.need == 0:
			t.last = t.face
		case t.face < t.need:
			t.last = min(t.need-1, Face(t.die))
		default:
			t.last = Face(t.die)
		}
		return true
	}
	return false
}
