package setup

import (
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/record"
	"deadair/maps"
	"deadair/render/task"
	"deadair/scenes/internal/app"
)

// Catalogue is the episodes on offer. It outlives the screen, so that the casts chosen for
// each last until the window closes.
type Catalogue struct {
	rulesets  gamecore.Rulesets
	gameNames map[maps.RulesID]string
	// loose are episodes that are neither built in nor in a file, and own are the player's.
	loose, own group
	// builtIn reads the built-in episodes when it is first called, on any goroutine.
	builtIn func() []*group
	// latest is the one last chosen, if any.
	latest *listing

	results record.Record
	// resultsErr names the results that could not be read.
	resultsErr error
	// scan lists the player's episodes and reads the record. skim then reads a few episodes at a time.
	scan *task.Task[scanResult]
	skim *task.Task[[]skimmed]

	gallery gallery
	supply  quickSupply
}

// NewCatalogue offers the built-in episodes.
func NewCatalogue(rulesets gamecore.Rulesets) *Catalogue {
	c := &Catalogue{rulesets: rulesets, gameNames: map[maps.RulesID]string{}, loose: group{title: "Just for tonight"}, own: group{title: "Your episodes"}}
	c.builtIn = sync.OnceValue(func() []*group { return builtInGroups(rulesets) })
	for _, rules := range rulesets {
		c.gameNames[rules.ID()] = rules.Vocabulary().Name
	}
	return c
}

// Prepare starts in the background on what the screen will need: the built-in episodes, and a table for Quick game.
func (c *Catalogue) Prepare(a *app.App) {
	task.Go(func() {}, c.builtIn)
	c.supply.topUp(a)
}

// groups lists them all, in the order that they are shown.
func (c *Catalogue) groups() []*group {
	return slices.Concat([]*group{&c.loose}, c.builtIn(), []*group{&c.own})
}

func (c *Catalogue) all() (all []*listing) {
	for _, g := range c.groups() {
		all = append(all, g.listings...)
	}
	return all
}

// choose opens an episode, and makes it the latest.
func (c *Catalogue) choose(item *listing) {
	item.open(c.rulesets)
	item.lookUp(c.results)
	c.gallery.keep(item)
	c.latest = item
}

// setResults gives every episode its own.
func (c *Catalogue) setResults(results record.Record, err error) {
	c.results, c.resultsErr = results, err
	for _, item := range c.all() {
		item.lookUp(results)
	}
}

// namesakes lists the episodes that have a title, the latest first.
func (c *Catalogue) namesakes(title string) []*listing {
	return slices.DeleteFunc(append([]*listing{c.latest}, c.all()...), func(item *listing) bool { return item == nil || item.episode.Title != title })
}

// Offer selects an episode and adopts its casts, except for the sides named. A new episode
// goes first in the catalogue.
func (c *Catalogue) Offer(episode *maps.Episode, except ...gamecore.Side) {
	// The player's copy of a built-in episode may be just like it.
	for _, item := range c.namesakes(episode.Title) {
		item.open(c.rulesets)
		if item.err == nil && item.lineup.Adopt(episode, except...) {
			c.choose(item)
			return
		}
	}
	c.addLoose(&listing{episode: episode})
}

// addLoose puts an episode at the top of the list, and chooses it.
func (c *Catalogue) addLoose(item *listing) {
	item.identity = record.Identify(item.episode)
	c.loose.listings = slices.Insert(c.loose.listings, 0, item)
	c.choose(item)
}
