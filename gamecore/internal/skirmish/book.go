package skirmish

import (
	"cmp"
	"slices"

	"deadair/assets"
	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/scenario"
	"deadair/maps"
	"deadair/physics"
)

// Book is the profiles and the weapons that an episode is played with. S and W are the
// ruleset's own numbers for each. It never changes.
type Book[S, W any] struct {
	Profiles []Profile[S] `toml:"profile" json:"profiles"`
	Weapons  []Weapon[W]  `toml:"weapon"  json:"weapons,omitempty"`
	// Terms say what an episode can change. With none, it can change every number.
	Terms design.Terms `toml:"design" json:"-"`
}

// Profile is a kind of model.
type Profile[S any] struct {
	ID   maps.ProfileID `toml:"id"     json:"id"`
	Name string         `toml:"name"   json:"name"`
	Text string         `toml:"text"   json:"text,omitempty"`
	// Own is set if the episode has made or changed it.
	Own     bool         `toml:"-" json:"own,omitempty"`
	Figure  maps.Style   `toml:"figure" json:"figure"`
	Colours maps.Colours `toml:"-" json:"colours,omitzero"`
	// Holding is the weapon that the figure is drawn with.
	Holding maps.WeaponID `toml:"holding" json:"holding,omitempty"`
	Undead  bool          `toml:"undead"  json:"undead,omitempty"`
	// Rare keeps a spawn from buying it, and a random cast from hiring it.
	Rare bool         `toml:"rare" json:"rare,omitempty"`
	Cost maps.Ratings `toml:"cost" json:"cost,omitempty"`
	// Most, unless it is zero, is how many a cast may have.
	Most  int `toml:"most"  json:"most,omitempty"`
	Stats S   `toml:"stats" json:"stats"`
	// Effects are what the rules tell it apart by. No rule asks for a profile's id.
	Effects []maps.EffectID `toml:"effects" json:"effects,omitempty"`
	Weapons []maps.WeaponID `toml:"weapons" json:"weapons,omitempty"`
}

// Has reports whether the profile has an effect.
func (p *Profile[S]) Has(effect maps.EffectID) bool { return slices.Contains(p.Effects, effect) }

// Model returns one of its models on a 25 mm base, with a name of its own unless that is empty.
func (p *Profile[S]) Model(name string, hits int) gamecore.Model {
	return gamecore.Model{
		Name: cmp.Or(name, p.Name), Profile: p.ID, Figure: p.Figure, Colours: p.Colours, Holding: p.Holding,
		Base: physics.StandardBase(physics.Point{}), Facing: physics.Bearing(270), Hits: hits, MaxHits: hits,
	}
}

// Weapon is a weapon, or other gear.
type Weapon[W any] struct {
	ID   maps.WeaponID `toml:"id"   json:"id"`
	Name string        `toml:"name" json:"name"`
	Text string        `toml:"text" json:"text,omitempty"`
	Kind design.Kind   `toml:"kind" json:"kind"`
	// Own is set if the episode has made or changed it, and Rare if nobody can buy it.
	Own  bool `toml:"-" json:"own,omitempty"`
	Rare bool `toml:"-" json:"rare,omitempty"`
	// Looks is the weapon that it is drawn and heard as.
	Looks maps.WeaponID `toml:"looks" json:"looks,omitempty"`
	Cost  maps.Ratings  `toml:"cost"  json:"cost,omitempty"`
	Stats W             `toml:"stats" json:"stats"`
	// Traits are what the rules tell it apart by.
	Traits []maps.EffectID `toml:"traits" json:"traits,omitempty"`
}

// Has reports whether the weapon has a trait.
func (w *Weapon[W]) Has(trait maps.EffectID) bool { return slices.Contains(w.Traits, trait) }

// Profile returns the profile with an id, or nil.
func (b *Book[S, W]) Profile(id maps.ProfileID) *Profile[S] {
	for i := range b.Profiles {
		if b.Profiles[i].ID == id {
			return &b.Profiles[i]
		}
	}
	return nil
}

// Weapon returns the weapon with an id, or nil.
func (b *Book[S, W]) Weapon(id maps.WeaponID) *Weapon[W] {
	for i := range b.Weapons {
		if b.Weapons[i].ID == id {
			return &b.Weapons[i]
		}
	}
	return nil
}

// Recruits lists the dead, for a spawn to buy. One with no cost takes a rating.
func (b *Book[S, W]) Recruits() (recruits []scenario.Recruit) {
	for _, p := range b.Profiles {
		if p.Undead {
			note := gamecore.Note{Term: gamecore.Term{Text: p.Name}, Detail: p.Text}
			recruits = append(recruits, scenario.Recruit{Profile: p.ID, Note: note, Cost: max(p.Cost, 1), Rare: p.Rare})
		}
	}
	return recruits
}

// Read decodes one of a ruleset's data files.
func Read[T any](id maps.RulesID, name string) *T { return assets.Decode[T](string(id), name) }

// Articles is a rule reference.
type Articles []gamecore.Article

// ReadArticles reads a ruleset's rules.toml, and adds the articles on what an episode's words mean.
func ReadArticles(id maps.RulesID) Articles {
	own := Read[rulesFile](id, "rules.toml")
	return append(own.Rules, EpisodeArticles(own.Readings)...)
}

type rulesFile struct {
	Rules    Articles `toml:"rule"`
	Readings Readings `toml:"readings"`
}

// Readings are a ruleset's house rulings on the articles that all rulesets share.
type Readings map[gamecore.RuleID][]string

// EpisodeArticles returns those on what an episode's words mean, less any that a ruleset has its own for.
func EpisodeArticles(readings Readings, except ...gamecore.RuleID) (articles Articles) {
	excepted := func(id gamecore.RuleID) bool { return slices.Contains(except, id) }
	for _, a := range Read[rulesFile]("scenario", "rules.toml").Rules {
		if !excepted(a.ID) {
			a.House = readings[a.ID]
			a.See = slices.DeleteFunc(a.See, excepted)
			articles = append(articles, a)
		}
	}
	return articles
}

// Find returns an article, which must exist.
func (as Articles) Find(id gamecore.RuleID) *gamecore.Article {
	return &as[slices.IndexFunc(as, func(a gamecore.Article) bool { return a.ID == id })]
}

// Note is the title and first paragraph of an article, which must exist.
func (as Articles) Note(id gamecore.RuleID) gamecore.Note {
	a := as.Find(id)
	return gamecore.Note{Term: gamecore.Term{Rule: id, Text: a.Title}, Detail: a.Paragraphs[0]}
}
