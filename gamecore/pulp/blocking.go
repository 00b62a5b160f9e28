package pulp

import (
	"fmt"
	"strconv"

	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
)

const (
	askBlocks gamecore.QuestionID = "blocks"
	block     gamecore.Verb       = "block"

	strictBlocking maps.Special = "strict-blocking"
)

// blocker is the side that chooses the blocks, 0 for the attacker and 1 for the
// defender. It reports false if nobody may block.
func (f *fight) blocker() (int, bool) {
	switch {
	case f.defender.skill == dodge:
		return 1, true
	case f.attacker.zombie():
		return 1, !f.attacker.g.Plays(strictBlocking)
	}
	return 0, true
}

// mostBlocks is how many of theirs can each be matched by one of mine that is
// as high. Both lists have the highest first.
func mostBlocks(mine, theirs []gamecore.Face) (n int) {
	for _, face := range theirs {
		if n < len(mine) && mine[n] >= face {
			n++
		}
	}
	return n
}

// block returns the number of pairs that cancel.
func (f *fight) block(scores [2][]gamecore.Face) int {
	i, allowed := f.blocker()
	most := mostBlocks(scores[i], scores[1-i])
	me := [...]*fighter{&f.attacker, &f.defender}[i]
	if !allowed || most == 0 {
		return 0
	}
	// A dodger's successes are good for nothing else.
	if me.skill != dodge {
		q := gamecore.Question{ID: askBlocks, Habit: blockHabit, Prompt: me.model().Name + " may block. Each block spends one success of either side."}
		q.Other = [...]*fighter{&f.defender, &f.attacker}[i].id
		for n := most; n >= 0; n-- {
			hits := f.hits(scores, n)
			q.Options = append(q.Options, tabletop.Option(block, strconv.Itoa(n), fmt.Sprintf("Block %d: take %d, deal %d", n, hits[i], hits[1-i]), "blocking"))
		}
		me.g.pending = pending{fight: *f, scores: scores}
		most, _ = strconv.Atoi(me.g.ask(me.unit, q).Variant) // it is one of those above
	}
	if most > 0 {
		me.g.note(me.unit, "blocking", "{model} blocks "+words.Count(most, "hit")+".")
	}
	return most
}
