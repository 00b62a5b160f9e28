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

// Programme is the episodes on offer. It outlives the screen, so that the casts
// chosen for each last until the window closes.
type Programme struct {
	rulesets gamecore.Rulesets
	// features have no file, and own are the player's.
	features, own []*feature
	// latest is the one last chosen.
	latest *feature
	// reading is the next list of the player's own.
	reading *task.Task[reading]
}

// feature is an episode on offer.
type feature struct {
	episode *maps.Episode
	// source is a built-in episode's text, and file is where one of the player's is.
	source []byte
	file   store.Entry
	// origin says how a generated episode can be had again.
	origin string
	// fault is why it cannot be played. Then it has no lineup, and may have no layout.
	fault    error
	layout   *maps.Layout
	lineup   *lineup.Lineup
	pictures pictures
}

// NewProgramme offers the built-in episodes.
func NewProgramme(rulesets gamecore.Rulesets) *Programme {
	p := &Programme{rulesets: rulesets}
	for _, entry := range maps.Builtin() {
		ft := prepare(rulesets, entry.Episode)
		ft.source = entry.Source()
		p.features = append(p.features, ft)
	}
	p.latest = p.features[0]
	return p
}

func prepare(rulesets gamecore.Rulesets, episode *maps.Episode) *feature {
	if episode.IsMap() {
		return &feature{episode: episode, fault: errors.New("this is only a map: it has no sides to play")}
	}
	rules, err := rulesets.For(episode)
	if err != nil {
		return &feature{episode: episode, fault: err}
	}
	layout, err := gamecore.Prepare(rules, episode)
	if err != nil {
		return &feature{episode: episode, fault: err}
	}
	return &feature{episode: episode, layout: layout, lineup: lineup.New(rules, episode)}
}

func (ft *feature) title() string {
	if ft.file.Path != "" {
		return cmp.Or(ft.episode.Title, ft.file.Name())
	}
	return cmp.Or(ft.episode.Title, "Untitled")
}

func (p *Programme) all() []*feature { return slices.Concat(p.features, p.own) }

// Offer chooses an episode and takes on its casts, but for the sides named. One
// that is new goes at the head of the programme.
func (p *Programme) Offer(episode *maps.Episode, except ...gamecore.Side) {
	// The player's copy of a built-in episode may be just like it.
	for _, ft := range append([]*feature{p.latest}, p.all()...) {
		if ft.fault == nil && ft.episode.Title == episode.Title && ft.lineup.Adopt(episode, except...) {
			p.latest = ft
			return
		}
	}
	p.latest = prepare(p.rulesets, episode)
	p.features = slices.Insert(p.features, 0, p.latest)
}
