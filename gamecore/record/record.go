package record

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Record is some results, the earliest first.
type Record []Result

func (rec Record) where(keep func(*Result) bool) (kept Record) {
	for i := range rec {
		if keep(&rec[i]) {
			kept = append(kept, rec[i])
		}
	}
	return kept
}

// Of returns an episode's results.
func (rec Record) Of(e Episode) Record { return rec.where(e.has) }

// OfOtherVersions returns the results under an episode's title that are not its own: it has been
// edited since, or was played against another cast or number of sides.
func (rec Record) OfOtherVersions(e Episode) Record {
	return rec.where(func(r *Result) bool { return r.Title == e.title && r.Rules == e.rules && !e.has(r) })
}

// As returns the results of one side against one level.
func (rec Record) As(side maps.SideID, against gamecore.Level) Record {
	return rec.where(func(r *Result) bool { return r.Side == side && r.Against == against })
}

// Wins counts the games that were won.
func (rec Record) Wins() int {
	return len(rec.where(func(r *Result) bool { return r.Outcome == maps.Victory }))
}

// Best returns the best result, and the earliest of equals. It is nil if there are none.
func (rec Record) Best() *Result {
	if len(rec) == 0 {
		return nil
	}
	return new(slices.MaxFunc(rec, compare))
}

// HasWon reports whether any of the games won an objective.
func (rec Record) HasWon(objective maps.ID) bool {
	return slices.ContainsFunc(rec, func(r Result) bool { return slices.Contains(r.Objectives, objective) })
}

// Optional lists the objectives that a game can be won without. It leaves out penalties, those that
// end the game, and those that a way out waits for.
func Optional(e *maps.Episode) []maps.Objective {
	return slices.DeleteFunc(slices.Clone(e.Objectives), func(o maps.Objective) bool {
		return o.Ends || o.Points < 0 || slices.ContainsFunc(e.Exits, func(x maps.Exit) bool { return waitsFor(x, o) })
	})
}

// waitsFor reports whether an exit is shut until an objective is won, or needs an item that the objective is to fetch.
func waitsFor(x maps.Exit, o maps.Objective) bool {
	won := func(c maps.Condition) bool { return c.Kind == maps.IfWon && c.Thing == o.ID }
	fetches := func(c maps.Condition) bool {
		return (c.Kind == maps.IfHolds || c.Kind == maps.IfItemIn) && slices.Contains(x.Needs, c.Thing)
	}
	return slices.ContainsFunc(x.When, won) || slices.ContainsFunc(o.When, fetches)
}

// News is what one game added to the record.
type News struct {
	Result
	// Before is the best earlier result of that side against that level, or nil.
	Before *Result
	// Firsts are the optional objectives that had never been won.
	Firsts []maps.Objective
}

// Improved reports whether the game beat an earlier best.
func (n *News) Improved() bool { return n.Before != nil && compare(n.Result, *n.Before) > 0 }

// NewsOf compares a game with those before it. It is nil if the game is not in the record.
func (rec Record) NewsOf(g *gamecore.Game) *News {
	id := IDOf(g)
	at := slices.IndexFunc(rec, func(r Result) bool { return r.Game == id })
	if at < 0 {
		return nil
	}
	news := &News{Result: rec[at]}
	e := Identify(g.Setup().Episode)
	e.builtin = news.Builtin
	earlier := rec[:at].Of(e)
	if news.InSeason && news.Builtin == "" { // the season has changed the episode, so only its table is known
		earlier = rec[:at].where(func(r *Result) bool { return r.Table == news.Table })
	}
	news.Before = earlier.As(news.Side, news.Against).Best()
	for _, o := range Optional(g.Setup().Episode) {
		if slices.Contains(news.Objectives, o.ID) && !earlier.HasWon(o.ID) {
			news.Firsts = append(news.Firsts, o)
		}
	}
	return news
}
