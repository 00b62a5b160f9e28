package setup

import (
	"cmp"
	"errors"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/task"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/store"
)

// Catalogue is the episodes on offer. It outlives the screen, so that the casts chosen for
// each last until the window closes.
type Catalogue struct {
	rulesets gamecore.Rulesets
	// builtIn are the episodes with no file, and own are the player's.
	builtIn, own []*listing
	// latest is the one last chosen.
	latest *listing
	// scan reads the player's own episodes.
	scan *task.Task[scanResult]
}

// listing is one episode on offer.
type listing struct {
	episode *maps.Episode
	// source is a built-in episode's text, and file is where a player's episode is.
	source []byte
	file   store.Entry
	// origin is the theme and seed of a generated episode.
	origin string
	// err is why it cannot be played. Then it has no lineup, and may have no layout.
	err      error
	layout   *maps.Layout
	lineup   *lineup.Lineup
	pictures pictures
}

// NewCatalogue offers the built-in episodes.
func NewCatalogue(rulesets gamecore.Rulesets) *Catalogue {
	c := &Catalogue{rulesets: rulesets}
	for _, entry := range maps.Builtin() {
		item := prepare(rulesets, entry.Episode)
		item.source = entry.Source()
		c.builtIn = append(c.builtIn, item)
	}
	c.latest = c.builtIn[0]
	return c
}

func prepare(rulesets gamecore.Rulesets, episode *maps.Episode) *listing {
	if episode.IsMap() {
		return &listing{episode: episode, err: errors.New("this is only a map: it has no sides to play")}
	}
	rules, err := rulesets.For(episode)
	if err != nil {
		return &listing{episode: episode, err: err}
	}
	layout, err := gamecore.Prepare(rules, episode)
	if err != nil {
		return &listing{episode: episode, err: err}
	}
	return &listing{episode: episode, layout: layout, lineup: lineup.New(rules, episode)}
}

func (item *listing) title() string {
	if item.file.Path != "" {
		return cmp.Or(item.episode.Title, item.file.Name())
	}
	return cmp.Or(item.episode.Title, "Untitled")
}

func (c *Catalogue) all() []*listing { return slices.Concat(c.builtIn, c.own) }

// Offer selects an episode and adopts its casts, except for the sides named. A new episode
// goes first in the catalogue.
func (c *Catalogue) Offer(episode *maps.Episode, except ...gamecore.Side) {
	// The player's copy of a built-in episode may be just like it.
	for _, item := range append([]*listing{c.latest}, c.all()...) {
		if item.err == nil && item.episode.Title == episode.Title && item.lineup.Adopt(episode, except...) {
			c.latest = item
			return
		}
	}
	c.latest = prepare(c.rulesets, episode)
	c.builtIn = slices.Insert(c.builtIn, 0, c.latest)
}
