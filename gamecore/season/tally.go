package season

import (
	"crypto/subtle"
	stdmaps "maps"

	"deadair/gamecore"
	"deadair/maps"
)

// Tally sums up a batch. It does not depend on the order in which the runs end.
type Tally struct {
	Runs int
	// Good counts the runs that reached a good ending, Cancelled those in which everyone died,
	// and Stalled those with a game that never ended.
	Good, Cancelled, Stalled int
	// Episodes counts the games of all the runs, and Survivors those who were alive at their ends.
	Episodes, Survivors int
	Chapters            map[maps.ID]ChapterTally
	Endings             map[maps.ID]int
	// Digest is the exclusive or of the games' digests.
	Digest gamecore.Digest
}

// ChapterTally sums up the games of one chapter.
type ChapterTally struct {
	Played, Won int
	// Cast counts those who played in them, and Died those who died.
	Cast, Died int
}

func (t *Tally) clone() Tally {
	c := *t
	c.Chapters = stdmaps.Clone(t.Chapters)
	c.Endings = stdmaps.Clone(t.Endings)
	return c
}

func (t *Tally) add(r *run) {
	t.Runs++
	t.Episodes += r.Aired()
	t.Survivors += len(r.Who(gamecore.Alive))
	switch ending := r.Ending(); {
	case !r.Over():
		t.Stalled++
	case r.Cancelled():
		t.Cancelled++
	case ending != nil:
		t.Endings[ending.ID]++
		if ending.Good {
			t.Good++
		}
	}
	for i, g := range r.games {
		o := &r.Played[i]
		sum := t.Chapters[o.Chapter]
		sum.Played++
		sum.Cast += g.cast
		sum.Died += g.died
		if r.Verdict(o) == maps.Victory {
			sum.Won++
		}
		t.Chapters[o.Chapter] = sum
		subtle.XORBytes(t.Digest[:], t.Digest[:], g.digest[:])
	}
}
