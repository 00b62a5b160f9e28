package record

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// Version is a fingerprint of an episode, or of a part of it.
type Version string

func fingerprint(e *maps.Episode) Version {
	data, _ := e.Encode() // an episode that is too large to write cannot be played
	return Version(fmt.Sprintf("%.8x", sha256.Sum256(data)))
}

// versionFor covers what a side is up against. It leaves out the story's words, the decor, and
// what a player may fairly choose: the variants, the deck and their own cast.
func versionFor(e *maps.Episode, side maps.SideID) Version {
	e = e.Clone()
	e.Title = ""
	e.Synopsis = ""
	e.Poster = ""
	e.Specials = nil
	e.Book.Cards.With, e.Book.Cards.Without = nil, nil
	e.Solo = maps.Solo{}
	e.Terrain = solid(e.Terrain)
	for i := range e.Sides {
		s := &e.Sides[i]
		s.Goal = ""
		if s.ID == side {
			s.Models, s.Fill = nil, ""
		}
	}
	for i := range e.Objectives {
		e.Objectives[i].Text = ""
	}
	for _, t := range e.Triggers {
		for i := range t.Do {
			t.Do[i].Text, t.Do[i].Otherwise = "", ""
		}
	}
	return fingerprint(e)
}

// tableVersion covers only what a season leaves alone.
func tableVersion(e *maps.Episode) Version {
	return fingerprint(&maps.Episode{Title: e.Title, Rules: e.Rules, Table: e.Table, Terrain: solid(e.Terrain)})
}

func solid(terrain []maps.Terrain) []maps.Terrain {
	return slices.DeleteFunc(slices.Clone(terrain), func(t maps.Terrain) bool { return t.Kind == physics.Decor })
}

// Episode is what results are looked up by.
type Episode struct {
	builtin maps.ID
	title   string
	rules   maps.RulesID
	table   Version
	// versions has one for each side.
	versions map[maps.SideID]Version
}

// Builtin identifies a built-in episode by its id, so that its results outlast a release that changes it.
func Builtin(entry maps.Entry) Episode {
	return Episode{builtin: entry.ID, title: entry.Episode.Title, rules: entry.Episode.Rules}
}

// Identify identifies any episode by its contents.
func Identify(e *maps.Episode) Episode {
	known := Episode{title: e.Title, rules: e.Rules, table: tableVersion(e), versions: map[maps.SideID]Version{}}
	for _, side := range e.Sides {
		known.versions[side.ID] = versionFor(e, side.ID)
	}
	return known
}

// has reports whether a result is of this very episode.
func (e Episode) has(r *Result) bool {
	switch {
	case e.builtin != "":
		return r.Builtin == e.builtin
	case r.InSeason:
		return r.Table == e.table
	}
	return r.Version == e.versions[r.Side]
}

// builtinOf returns the id of the built-in episode that a result is of, if any.
func builtinOf(r *Result) maps.ID {
	for _, entry := range maps.Builtin() {
		if entry.Episode.Title == r.Title && Identify(entry.Episode).has(r) {
			return entry.ID
		}
	}
	return ""
}
