package maps

import (
	"fmt"
	"slices"

	"deadair/maps/internal/form"
)

// Check lists what is wrong with a season. What concerns an episode that is not loaded is passed over.
func (s *Season) Check() []Problem {
	c := seasonChecker{Season: s}
	if len(s.Chapters) == 0 {
		c.fail("episode", "a season needs at least one episode")
	}
	c.checkIDs()
	for i := range s.Chapters {
		c.checkChapter(i)
	}
	for i, e := range s.Endings {
		c.checkCues(fmt.Sprintf("ending[%d].text", i), e.Text, nil)
	}
	c.checkReach()
	return c.problems
}

type seasonChecker struct {
	*Season
	problems []Problem
}

func (c *seasonChecker) fail(key, cause string, args ...any) {
	c.problems = append(c.problems, Problem{Key: key, Cause: fmt.Sprintf(cause, args...)})
}

// need faults an id that is not among those known.
func (c *seasonChecker) need(key, noun string, id ID, known []ID) bool {
	switch {
	case id == "":
		c.fail(key, "no %s is chosen", noun)
	case !slices.Contains(known, id):
		c.fail(key, "there is no %s %q%s", noun, id, Advise(string(id), form.Strings(known)))
	default:
		return true
	}
	return false
}

func idsOf[T any](list []T, id func(T) ID) (ids []ID) {
	for _, v := range list {
		ids = append(ids, id(v))
	}
	return ids
}

func (s *Season) chapterIDs() []ID { return idsOf(s.Chapters, func(c Chapter) ID { return c.ID }) }
func (s *Season) endingIDs() []ID  { return idsOf(s.Endings, func(e Ending) ID { return e.ID }) }
func (s *Season) counterIDs() []ID {
	return idsOf(s.Counters, func(c SeasonCounter) ID { return c.ID })
}
func (s *Season) characterIDs() []ID {
	return idsOf(s.Characters, func(c Character) ID { return c.ID })
}

func (c *seasonChecker) checkIDs() {
	unique := func(list string, ids, taken []ID) {
		for i, id := range ids {
			if slices.Contains(ids[:i], id) || slices.Contains(taken, id) {
				c.fail(fmt.Sprintf("%s[%d].id", list, i), "the id %q is used twice", id)
			}
		}
	}
	unique("character", c.characterIDs(), nil)
	unique("counter", c.counterIDs(), nil)
	unique("episode", c.chapterIDs(), nil)
	unique("ending", c.endingIDs(), c.chapterIDs())
	if slices.ContainsFunc(c.Chapters, func(ch Chapter) bool { return ch.Episode == nil }) {
		return
	}
	parts := idsOf(c.Parts(), func(m Member) ID { return m.ID })
	for i, who := range c.Characters {
		c.need(fmt.Sprintf("character[%d].id", i), "model or post", who.ID, parts)
	}
}

// Parts returns the models and posts of a season's loaded episodes that have ids, each as it first appears.
func (s *Season) Parts() (parts []Member) {
	for _, ch := range s.Chapters {
		if ch.Episode == nil {
			continue
		}
		for _, side := range ch.Episode.Sides {
			members := slices.Clone(side.Models)
			for _, post := range side.Posts {
				members = append(members, post.Member)
			}
			for _, m := range members {
				if m.ID != "" && !slices.ContainsFunc(parts, func(known Member) bool { return known.ID == m.ID }) {
					parts = append(parts, m)
				}
			}
		}
	}
	return parts
}

func (c *seasonChecker) checkChapter(i int) {
	ch := &c.Chapters[i]
	key := fmt.Sprintf("episode[%d]", i)
	if e := ch.Episode; e != nil && e.IsMap() {
		c.fail(key, "%q is only a map, with no sides to play", ch.ID)
	} else if e != nil && e.Rules != c.Rules {
		c.fail(key, "%q is played by the %s rules, and the season by the %s rules", ch.ID, e.Rules, c.Rules)
	}
	c.checkCues(key+".before", ch.Before, nil)
	c.checkCues(key+".after", ch.After, ch)
	for n, link := range ch.Next {
		key := fmt.Sprintf("%s.next[%d]", key, n)
		known := c.need(key, "episode or ending", link.To, slices.Concat(c.chapterIDs(), c.endingIDs()))
		if at := c.place(link.To); known && at >= 0 && at <= i {
			c.fail(key, "%q does not come later in the season, and a season only goes forward", link.To)
		}
		c.checkConditions(key, link.When, ch)
	}
	for _, verdict := range Verdicts() {
		if len(ch.Next) > 0 && !slices.ContainsFunc(ch.Next, func(l Link) bool { return l.sureAfter(verdict) }) {
			c.fail(key+".next", "if %q is %s, the season may lead nowhere; end with a way that has no conditions", ch.ID, verdict)
			break
		}
	}
}

// sureAfter reports whether a verdict is enough to open the link.
func (l Link) sureAfter(verdict Verdict) bool {
	return !slices.ContainsFunc(l.When, func(c SeasonCondition) bool {
		return c.Kind != AfterResult || c.In != "" || (c.Result == verdict) == c.Not
	})
}

// checkCues is given the chapter that has just been played, if that is certain.
func (c *seasonChecker) checkCues(key string, cues []Cue, played *Chapter) {
	for i, cue := range cues {
		key := fmt.Sprintf("%s[%d]", key, i)
		switch {
		case cue.Kind == DoAdd:
			c.need(key, "counter", cue.Counter, c.counterIDs())
		case cue.Text == "":
			c.fail(key, "there is nothing to say")
		case cue.By != "":
			c.need(key, "character", cue.By, c.characterIDs())
		}
		c.checkConditions(key, cue.When, played)
	}
}

func (c *seasonChecker) checkConditions(key string, when []SeasonCondition, played *Chapter) {
	for i, test := range when {
		key := fmt.Sprintf("%s.when[%d]", key, i)
		in := played
		if test.In != "" {
			if !c.need(key, "episode", test.In, c.chapterIDs()) {
				continue
			}
			in = c.Chapter(test.In)
		}
		switch test.Kind {
		case AfterWon, AfterFired:
			c.checkBeat(key, test, in)
		case AfterPlayed:
			c.need(key, "episode", test.Thing, c.chapterIDs())
		case WhileCounter:
			c.need(key, "counter", test.Thing, c.counterIDs())
		case WhileAlive:
			c.need(key, "character", test.Thing, c.characterIDs())
		case AfterResult, WhileLiving:
		}
	}
}

func (c *seasonChecker) checkBeat(key string, test SeasonCondition, in *Chapter) {
	switch {
	case in == nil:
		c.fail(key, `say in which episode, with the key "in"`)
	case in.Episode == nil:
	case test.Kind == AfterWon:
		c.need(key, "objective", test.Thing, idsOf(in.Episode.Objectives, func(o Objective) ID { return o.ID }))
	default:
		c.need(key, "trigger", test.Thing, idsOf(in.Episode.Triggers, func(t Trigger) ID { return t.ID }))
	}
}

// checkReach faults what no way leads to. That follows from many other faults, so it waits for them to be mended.
func (c *seasonChecker) checkReach() {
	if len(c.problems) > 0 {
		return
	}
	reached := map[ID]bool{c.Chapters[0].ID: true}
	for i, ch := range c.Chapters {
		if !reached[ch.ID] {
			c.fail(fmt.Sprintf("episode[%d]", i), "nothing leads to the episode %q", ch.ID)
		}
		for _, link := range c.Links(&ch) {
			reached[link.To] = true
		}
	}
	for i, e := range c.Endings {
		if !reached[e.ID] {
			c.fail(fmt.Sprintf("ending[%d]", i), "nothing leads to the ending %q", e.ID)
		}
	}
}
