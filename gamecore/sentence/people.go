package sentence

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
)

// The headings of [maps.Somebody].
const (
	Sides    = "Sides"
	Posts    = "On the table"
	Models   = "In the cast"
	Profiles = "Profiles"
	Ranks    = "Ranks"
)

// PlainZombie is the one profile that every ruleset has.
const PlainZombie maps.ProfileID = "zombie"

// people gathers the things of a noun that stands for models.
func (w *Writer) people(noun maps.Noun) []Thing {
	switch noun {
	case maps.ASide:
		return w.sides()
	case maps.AProfile:
		return w.profiles()
	case maps.APost:
		return slices.DeleteFunc(slices.Clone(w.Things(maps.Somebody)), func(t Thing) bool { return t.Heading != Posts })
	case maps.Somebody:
		return apart(slices.Concat(w.sides(), w.members(), w.plainProfiles(), w.ranks()))
	}
	return nil
}

// group is a thing of which one is called by a common noun.
func group(id maps.ID, one string) Thing {
	return Thing{ID: id, Name: words.Capitalised(one), phrase: "the " + words.Plural(one), one: one}
}

func (w *Writer) sideInfo() []gamecore.SideInfo {
	if w.rules == nil {
		return nil
	}
	return w.rules.Sides()
}

func (w *Writer) sides() []Thing {
	known := w.sideInfo()
	return things(maps.ASide, w.e.Sides, func(s *maps.Side) Thing {
		name := words.Label(s.ID)
		if i := slices.IndexFunc(known, func(info gamecore.SideInfo) bool { return info.ID == s.ID }); i >= 0 {
			name = known[i].Name
		}
		all := strings.TrimPrefix(strings.ToLower(name), "the ")
		one := either(words.IsPlural(all), strings.TrimSuffix(all, "s"), "model of the "+all)
		return Thing{ID: maps.ID(s.ID), Name: name, Heading: Sides, phrase: "the " + all, one: one}
	})
}

func (w *Writer) profiles() (found []Thing) {
	add := func(id maps.ProfileID, name string) {
		if !slices.ContainsFunc(found, func(t Thing) bool { return t.ID == maps.ID(id) }) {
			t := group(maps.ID(id), strings.TrimPrefix(cmp.Or(name, words.Label(id)), "The "))
			t.Heading = Profiles
			found = append(found, t)
		}
	}
	for _, p := range w.e.Book.Profiles {
		add(p.ID, p.Name)
	}
	if w.rules == nil {
		return apart(found)
	}
	casting := w.rules.Casting()
	for side, info := range w.sideInfo() {
		for _, role := range casting.Roles(gamecore.Side(side)) {
			add(role.Profile, role.Name)
		}
		if info.Undead {
			add(PlainZombie, "")
		}
	}
	return apart(found)
}

// plainProfiles tells the profile Zombie from the side of the zombies, which has others too.
func (w *Writer) plainProfiles() []Thing {
	found := slices.Clone(w.Things(maps.AProfile))
	for i, p := range found {
		if slices.ContainsFunc(w.Things(maps.ASide), func(side Thing) bool { return strings.EqualFold(side.one, p.one) }) {
			found[i] = group(p.ID, "plain "+p.one)
			found[i].Heading = Profiles
		}
	}
	return found
}

func (w *Writer) ranks() (found []Thing) {
	if w.rules == nil {
		return nil
	}
	for _, rank := range w.rules.Vocabulary().Ranks {
		t := group(maps.ID(rank.ID), either(words.EndsIn(rank.Name, "oes"), strings.TrimSuffix(rank.Name, "es"), strings.TrimSuffix(rank.Name, "s")))
		t.Name, t.Heading = rank.Name, Ranks
		found = append(found, t)
	}
	return found
}

func (w *Writer) members() []Thing {
	var posts, models []Thing
	for i, side := range w.e.Sides {
		for j, p := range side.Posts {
			p.Count = 1
			posts = append(posts, w.member(p.Member, Posts, fmt.Sprintf("side[%d].post[%d]", i, j)))
		}
		for j, m := range side.Models {
			models = append(models, w.member(m, Models, fmt.Sprintf("side[%d].model[%d]", i, j)))
		}
	}
	return append(posts, models...)
}

func (w *Writer) member(m maps.Member, heading, key string) Thing {
	profile, _ := w.lookUp(maps.Slot{ID: (*maps.ID)(&m.Profile), Names: maps.AProfile})
	name := cmp.Or(m.Name, "The "+profile.one)
	t := Thing{ID: m.ID, Name: name, phrase: inSentence(name)}
	if m.Count > 1 {
		t = group(m.ID, strings.TrimPrefix(name, "The "))
		t.Name = words.Plural(name)
	}
	t.Heading, t.Key = heading, key
	return t
}

// anyOf returns one of whom a slot names, as in "a survivor" or "the clerk".
func (w *Writer) anyOf(who maps.Slot) subject {
	if t, _ := w.lookUp(who); t.one != "" {
		return subject{Sentence: value(who, indefinite(t.one))}
	}
	return w.thing(who)
}

// several returns as many of whom a slot names as another counts, or if denied fewer than that.
func (w *Writer) several(who, count maps.Slot, denied bool) subject {
	t, _ := w.lookUp(who)
	fewer := either(denied, "fewer than ", "")
	switch {
	case *count.Number > 1 && strings.HasSuffix(t.phrase, words.Plural(t.one)) && t.one != "":
		return subject{Sentence: fill(fewer+"{} {}", number(count), value(who, words.Plural(t.one))), plural: true}
	case *count.Number > 1:
		return subject{Sentence: fill(fewer+"{} of {}", number(count), w.thing(who).Sentence), plural: true}
	case *who.ID == "":
		return subject{Sentence: fill("{}{}", implied(fill("{} of ", number(count))), w.thing(who).Sentence), denied: denied}
	case t.one == "":
		return w.thing(who).denying(denied)
	}
	article, _, _ := strings.Cut(indefinite(t.one), " ")
	return subject{Sentence: fill("{} {}", value(count, either(denied, "no", article)), value(who, t.one))}
}

// oneOrNone is [Writer.anyOf], or if denied "no survivor".
func (w *Writer) oneOrNone(who maps.Slot, denied bool) subject {
	if t, _ := w.lookUp(who); denied && t.one != "" {
		return subject{Sentence: value(who, "no "+t.one)}
	}
	return w.anyOf(who).denying(denied)
}
