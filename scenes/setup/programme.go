package setup

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/internal/lineup"
)

// Programme is the episodes on offer. It outlives the screen, so that the casts
// chosen for each last until the window closes.
type Programme struct {
	rulesets gamecore.Rulesets
	features []*feature
	// latest is the one last chosen.
	latest *feature
}

// feature is an episode on offer.
type feature struct {
	episode *maps.Episode
	// fault is why it cannot be played. Then it has no layout or lineup.
	fault   error
	layout  *maps.Layout
	lineup  *lineup.Lineup
	picture picture
}

// NewProgramme offers the built-in episodes.
func NewProgramme(rulesets gamecore.Rulesets) *Programme {
	p := &Programme{rulesets: rulesets}
	for _, entry := range maps.Builtin() {
		p.features = append(p.features, p.prepare(entry.Episode))
	}
	p.latest = p.features[0]
	return p
}

func (p *Programme) prepare(episode *maps.Episode) *feature {
	rules, err := p.rulesets.Find(episode.Rules)
	if err != nil {
		return &feature{episode: episode, fault: err}
	}
	layout, err := gamecore.Prepare(rules, episode)
	if err != nil {
		return &feature{episode: episode, fault: err}
	}
	return &feature{episode: episode, layout: layout, lineup: lineup.New(rules, episode)}
}

// Offer chooses an episode and takes on its casts, but for the sides named. One
// that is new goes at the head of the programme.
func (p *Programme) Offer(episode *maps.Episode, except ...gamecore.Side) {
	for _, ft := range p.features {
		if ft.fault == nil && ft.episode.Title == episode.Title && ft.lineup.Adopt(episode, except...) {
			p.latest = ft
			return
		}
	}
	p.latest = p.prepare(episode)
	p.features = slices.Insert(p.features, 0, p.latest)
}
