package checks

import (
	"fmt"
	"slices"
	"strings"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
)

// reason is why something never happens.
type reason struct {
	// key is the path in the file of the condition at fault.
	key  string
	text string
	// waitsFor lists the beats that could have put it right, and never happen either.
	waitsFor []int
	// place is where it lies on the table, if anywhere, and doors are the barriers in the way to it.
	place *place
	doors []maps.ID
}

func (r *reason) at() *physics.Point {
	if r.place == nil {
		return nil
	}
	return new(r.place.at)
}

// explainer gives the reasons for what an outlook has ruled out by the last turn.
type explainer struct {
	*outlook
	// subject is the beat that is being explained.
	subject *beat
	// shut has the passages that lead from each part.
	shut map[node][]passage
	// ways has, for each name, the passage by which each part would first be reached if all were open.
	ways map[maps.Who]map[node]passage
}

// whyNot gives the reason for a beat that never happens.
func (e *explainer) whyNot(b *beat) reason {
	e.subject = b
	if s := e.fetching(b.needs); s != nil {
		return e.reasonFor(b.key+".needs", s)
	}
	return e.whyNotAll(b.key+".when", b.when)
}

// whyNotAll blames a "not" only if all else can hold, since it may have held earlier.
func (e *explainer) whyNotAll(key string, list []maps.Condition) reason {
	blamed := -1
	for i := range slices.Backward(list) {
		if !e.may(&list[i]) && (blamed < 0 || list[i].Kind != maps.IfNot) {
			blamed = i
		}
	}
	c := &list[blamed]
	r := e.whyNever(fmt.Sprintf("%s[%d]", key, blamed), c)
	if c.Kind == maps.IfNot && len(list) > 1 && e.denials[c] == nil {
		r.text += ", by the time that the rest can hold"
	}
	return r
}

func (e *explainer) whyNever(key string, c *maps.Condition) reason {
	switch c.Kind {
	case maps.IfAll:
		return e.whyNotAll(key+".all", c.Parts)
	case maps.IfAny:
		return e.whyNone(key, c.Parts)
	case maps.IfNot:
		if other := e.denials[c]; other != nil {
			return reason{key: key, text: fmt.Sprintf("it cannot be so both that %s and that %s", e.names.Condition(other), e.names.Condition(c))}
		}
		return reason{key: key, text: fmt.Sprintf("it is never so that %s", e.names.Condition(c))}
	}
	return e.reasonFor(key, e.snagIn(c))
}

// whyNone gives the reasons of the first few conditions, of which any would have done.
func (e *explainer) whyNone(key string, list []maps.Condition) reason {
	const mostTold = 3
	all := reason{key: key}
	var texts []string
	for i := range list {
		r := e.whyNever(key, &list[i])
		texts = append(texts, r.text)
		all.waitsFor = append(all.waitsFor, r.waitsFor...)
		if all.place == nil {
			all.place = r.place
			all.doors = r.doors
		}
	}
	all.text = strings.Join(texts[:min(len(texts), mostTold)], "; and ")
	return all
}

func (e *explainer) reasonFor(key string, s *snag) reason {
	r := reason{key: key}
	switch s.kind {
	case tooEarly:
		r.text = fmt.Sprintf("it waits for turn %d, and %s", s.number, e.ending())
	case notHappened:
		r.text = fmt.Sprintf("it waits for %s, which %s", e.beats[s.beat].name, e.beats[s.beat].never)
		if &e.beats[s.beat] == e.subject {
			r.text = "it waits for itself"
		}
		r.waitsFor = []int{s.beat}
	case tooRecent:
		r.text = fmt.Sprintf("it waits %s after %s, which cannot fire before turn %d, and %s",
			words.Count(s.number, "turn"), e.beats[s.beat].name, e.first[s.beat], e.ending())
	case countTooLow:
		e.blameCounter(&r, s)
	case unbroken:
		e.blamePiece(&r, s.thing)
	case tooFew:
		e.blameNumbers(&r, s)
	case shutOut:
		e.blameWay(&r, s)
	case notLiving:
		r.text = fmt.Sprintf("it waits for %s, and the horde neither picks things up nor leaves the table", e.who(s.who))
		r.waitsFor = e.doers[deed{maps.DoGive, s.thing}]
	case noExit:
		r.text = fmt.Sprintf("there is no exit for %s", e.who(s.who))
	case itemWithheld: // only in an outlook that is not explained
	}
	r.waitsFor = slices.DeleteFunc(slices.Clone(r.waitsFor), func(i int) bool { return e.first[i] > 0 })
	return r
}

func (e *explainer) ending() string {
	if e.ender != nil {
		return fmt.Sprintf("%s always ends the game by turn %d", e.ender.name, e.last)
	}
	return fmt.Sprintf("the game ends with turn %d", e.last)
}

func (e *explainer) who(who maps.Who) string {
	if who == theLiving {
		return string(who)
	}
	return e.names.Name(maps.Somebody, maps.ID(who))
}

func (e *explainer) blameCounter(r *reason, s *snag) {
	r.waitsFor = e.doers[deed{maps.DoAdd, s.thing}]
	r.text = fmt.Sprintf("it waits for the counter %q to reach %d, and ", s.thing, s.number)
	if len(r.waitsFor) > 0 {
		r.text += fmt.Sprintf("that never passes %d", e.highest[s.thing])
		return
	}
	var known []string
	for d := range e.doers {
		if d.kind == maps.DoAdd {
			known = append(known, string(d.thing))
		}
	}
	slices.Sort(known)
	r.text += "no trigger adds to it" + maps.Suggest(string(s.thing), known)
}

func (e *explainer) blamePiece(r *reason, id maps.ID) {
	piece := e.layout.Piece(e.layout.Find(id))
	r.place = &place{at: physics.Polygon(piece.Points).Centre()}
	r.waitsFor = e.doers[deed{maps.DoClear, id}]
	why := fmt.Sprintf("under these rules no model can break a %s", piece.Kind)
	if e.smashable(piece) {
		why = "no model can break what stays locked"
		r.waitsFor = e.openers(id)
	}
	r.text = fmt.Sprintf("it waits for %s to be broken or cleared, and %s", e.names.Name(maps.ATerrain, id), why)
}

func (e *explainer) blameNumbers(r *reason, s *snag) {
	for _, i := range e.named[s.who] {
		if b := &e.bands[i]; b.post != nil && b.post.Waits {
			r.waitsFor = append(r.waitsFor, e.doers[deed{maps.DoJoin, b.post.ID}]...)
		} else if b.by != fromTheStart {
			r.waitsFor = append(r.waitsFor, b.by)
		}
	}
	switch c := e.crowd(s.who); {
	case c.waiting != nil:
		r.place = new(c.waiting.postPlace(nil))
		r.text = fmt.Sprintf("it needs %s, who waits to join and never does", e.who(s.who))
	case c.count == 0:
		r.text = fmt.Sprintf("it needs %s, and none is in the ready cast or ever arrives", e.who(s.who))
	default:
		r.text = fmt.Sprintf("it needs %d of %s, and the ready cast and those who arrive come to %d", s.number, e.who(s.who), c.count)
	}
}
