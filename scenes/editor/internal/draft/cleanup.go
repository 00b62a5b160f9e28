package draft

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deadair/gamecore/sentence"
	"deadair/internal/words"
	"deadair/maps"
)

// cleanup takes out of an episode the names of what has gone, and notes what that changes.
type cleanup struct {
	*maps.Episode
	// before is the episode before anything went, and names are for it as a round of cleaning begins.
	before *maps.Episode
	names  *sentence.Writer
	// blanked holds the places that this round has emptied.
	blanked map[*maps.ID]bool
	notes   []string
	// unfinished are the owners of conditions and actions that now lack a name.
	unfinished []string
}

// blank empties some references. Those that would then mean something else keep the
// old name instead, which the checks flag just as they do a blank.
func (c *cleanup) blank(lost []maps.Reference) {
	keeps := map[*maps.ID]bool{}
	for _, a := range c.Actions() {
		for _, slot := range a.Slots() {
			keeps[slot.ID] = slot.Optional
		}
	}
	each(c.Objectives, func(o *maps.Objective) { keeps[(*maps.ID)(&o.Side)] = true })
	inStory := map[*maps.ID]bool{}
	for _, r := range c.StoryReferences() {
		inStory[r.ID] = true
	}
	c.blanked = map[*maps.ID]bool{}
	for _, r := range lost {
		if inStory[r.ID] || keeps[r.ID] {
			c.unfinished = append(c.unfinished, c.owner(r.Key))
		}
		if !keeps[r.ID] {
			*r.ID = ""
			c.blanked[r.ID] = true
		}
	}
}

// owner names the trigger, objective, exit or spawn that a path in the file lies in.
func (c *cleanup) owner(key string) string {
	noun, rest, _ := strings.Cut(key, "[")
	number, _, _ := strings.Cut(rest, "]")
	i, _ := strconv.Atoi(number)
	return fmt.Sprintf("the %s “%s”", noun, c.names.Things(maps.Noun(noun))[i].Name)
}

// note records a change to a thing.
func (c *cleanup) note(noun maps.Noun, id maps.ID, change string) {
	thing, _ := c.names.Find(noun, id)
	c.notes = append(c.notes, fmt.Sprintf("the %s “%s” %s", noun, thing.Name, change))
}

// gone notes that a thing is to go if it is, and reports whether it is.
func (c *cleanup) gone(is bool, noun maps.Noun, id maps.ID) bool {
	if is {
		c.note(noun, id, "is gone")
	}
	return is
}

// shorten takes the blank names from a list, and reports whether there were any.
func shorten[ID ~string](list *[]ID) bool {
	was := len(*list)
	RemoveFunc(list, func(id *ID) bool { return *id == "" })
	return len(*list) < was
}

// prune shortens the lists that have blanks, and removes whatever is left without something that it needs.
func (c *cleanup) prune() {
	RemoveFunc(&c.Searches, func(x *maps.Search) bool { return c.gone(c.blanked[&x.In], maps.ASearch, x.ID) })
	RemoveFunc(&c.Zones, func(z *maps.Zone) bool {
		return c.emptied(&z.Near, maps.AZone, z.ID, "is near less")
	})
	RemoveFunc(&c.Spawns, func(x *maps.Spawn) bool {
		return c.gone(c.blanked[(*maps.ID)(&x.Side)], sentence.ASpawn, x.ID) || c.emptied(&x.Zones, sentence.ASpawn, x.ID, "has one zone fewer")
	})
	RemoveFunc(&c.Exits, func(x *maps.Exit) bool {
		return c.gone(c.blanked[&x.Zone] || c.blanked[(*maps.ID)(&x.Side)], sentence.AnExit, x.ID)
	})
	each(c.Exits, func(x *maps.Exit) { c.shortenNeeds(&x.Needs, sentence.AnExit, x.ID) })
	each(c.Switches, func(s *maps.Switch) { c.shortenNeeds(&s.Needs, maps.ASwitch, s.ID) })
	each(c.Items, c.pruneItem)
	each(c.Sides, c.pruneSide)
	c.pruneBook()
	scores := len(c.Scores)
	RemoveFunc(&c.Scores, func(s *maps.Score) bool { return c.blanked[(*maps.ID)(&s.Side)] || shorten(&s.Of) && s.Of == nil })
	if n := scores - len(c.Scores); n > 0 {
		c.notes = append(c.notes, words.CountAs(n, "way to score is gone", "ways to score are gone"))
	}
}

// emptied shortens a list that a thing needs, and reports whether that has left it empty.
func (c *cleanup) emptied(list *[]maps.ID, noun maps.Noun, id maps.ID, shortened string) bool {
	if !shorten(list) {
		return false
	}
	if *list != nil {
		c.note(noun, id, shortened)
	}
	return c.gone(*list == nil, noun, id)
}

func (c *cleanup) shortenNeeds(needs *[]maps.ID, noun maps.Noun, id maps.ID) {
	if shorten(needs) {
		c.note(noun, id, "no longer needs what was deleted")
	}
}

// pruneItem lays an item that has no hiding place left on the spot of its first.
func (c *cleanup) pruneItem(it *maps.Item) {
	switch {
	case !shorten(&it.HiddenIn):
	case it.HiddenIn != nil:
		c.note(maps.AnItem, it.ID, "has fewer hiding places")
	default:
		c.note(maps.AnItem, it.ID, "now lies in the open")
		it.At = Table(c.Episode).Middle()
		if r, ok := Items.Find(c.before, it.ID); ok && len(r.Spots(c.before)) > 0 {
			it.At = r.Spots(c.before)[0]
		}
	}
}

func (c *cleanup) pruneSide(s *maps.Side) {
	say := func(changed bool, change string) {
		if changed {
			c.note(maps.ASide, maps.ID(s.ID), change)
		}
	}
	say(shorten(&s.Deploy.Zones), "has fewer zones to start in")
	say(c.blanked[(*maps.ID)(&s.Fill)], "spends the rest of its budget on nothing")
	each(s.Posts, func(p *maps.Post) {
		say(c.blanked[&p.Zone], "has a post that no longer keeps a zone")
		say(c.blanked[&p.Unless], "has a post that is no longer left out")
	})
	models := len(s.Models) + len(s.Posts)
	RemoveFunc(&s.Models, func(m *maps.Member) bool { return c.blanked[(*maps.ID)(&m.Profile)] })
	RemoveFunc(&s.Posts, func(p *maps.Post) bool { return c.blanked[(*maps.ID)(&p.Profile)] })
	say(len(s.Models)+len(s.Posts) < models, "has lost the models of that profile")
	if s.Deploy.Zones == nil {
		s.Deploy.Evenly = false
		s.Deploy.Choose = false
	}
	if s.Posts == nil {
		s.Deploy.NearPosts = 0
	}
}

// report lists each change once, with what the author must put right first.
func (c *cleanup) report() (notes []string) {
	for _, owner := range c.unfinished {
		notes = append(notes, owner+" needs a new choice in the Story tab")
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(append(notes, c.notes...), func(note string) bool {
		again := seen[note]
		seen[note] = true
		return again
	})
}

// Tell returns a message that says what was done, and the first few notes of what else that has changed.
func Tell(done string, notes []string) string {
	const most = 5
	if len(notes) > most {
		notes = append(slices.Clip(notes[:most]), "and "+words.Count(len(notes)-most, "other change"))
	}
	if len(notes) == 0 {
		return done
	}
	return done + " Also, " + strings.Join(notes, "; ") + "."
}
