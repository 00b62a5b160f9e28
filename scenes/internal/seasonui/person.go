package seasonui

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Person is one of a cast, ready to be shown.
type Person struct {
	season.Regular
	Sheet gamecore.Sheet
	// Story is what the season's author says of them.
	Story string
	face  paint.Face
}

// Portray readies one of a season's cast, or a stranger to it.
func Portray(s *season.Season, who season.Regular, settings *store.Settings) Person {
	portrait, _ := s.Rules().Portray(who.CastMember) // a season with a faulty one does not open
	m := portrait.Model
	m.Name = who.Name
	// A face shows lost Hits, which here stand for injuries.
	m.MaxHits = 3
	m.Hits = max(m.MaxHits-len(who.Injuries), 1)
	m.Posture = gamecore.Standing
	look := paint.LookOf(&m, false)
	switch who.Condition {
	case gamecore.Walking:
		look = paint.LookOf(&m, true).RisenFrom(&m)
	case gamecore.AtRest:
		m.Posture = gamecore.Body
	case gamecore.Alive:
	}
	look.Bloodless = settings.ReducedGore
	look.ColourBlind = settings.ColourBlind
	p := Person{Regular: who, Sheet: portrait.Sheet, face: look.Face(&m)}
	if character := s.Script.Character(who.Character); character != nil {
		p.Story = character.History
	}
	return p
}

// Cast readies those of a season's cast who are in any of the conditions.
func Cast(s *season.Season, settings *store.Settings, conditions ...gamecore.Condition) (people []Person) {
	for _, who := range s.Who(conditions...) {
		people = append(people, Portray(s, who, settings))
	}
	return people
}

// Alive reports whether the person is.
func (p *Person) Alive() bool { return p.Condition == gamecore.Alive }

// Colour is that of the person's name.
func (p *Person) Colour() color.RGBA {
	switch p.Condition {
	case gamecore.Walking:
		return paint.Sickly
	case gamecore.AtRest:
		return paint.Dim
	default:
		return paint.Cream
	}
}

// ShowFace draws the face in the largest square that fits in r.
func (p *Person) ShowFace(f *ui.Frame, r ui.Rect, brightness float64) {
	if p.Condition == gamecore.AtRest {
		brightness *= 0.7
	}
	gameui.Face(f, r, p.face, brightness)
}

// ShowName draws the name across the middle of r, shortened if there is no room for it.
func (p *Person) ShowName(f *ui.Frame, r ui.Rect, size float64) {
	const mostShrinkage = 0.88
	style := ui.Strong(size).In(p.Colour()).To(ui.Middle)
	name := p.Name
	if f.Width(name, style)*mostShrinkage > r.W {
		name = shortName(name)
	}
	f.Text(r, name, style)
}

// shortName is "Lorna" for "Lorna the carhop", and "Marchetti" for "Sal Marchetti".
func shortName(name string) string {
	words := strings.Fields(name)
	if len(words) < 2 {
		return name
	}
	if slices.ContainsFunc(words, func(word string) bool { return word == strings.ToLower(word) }) {
		return words[0]
	}
	return words[len(words)-1]
}

// Fate says what has become of one of the dead.
func (p *Person) Fate() string {
	switch {
	case p.Condition == gamecore.Walking:
		return fmt.Sprintf("Died in episode %d, and walks with the horde.", p.Died)
	case p.Rested > p.Died:
		return fmt.Sprintf("Died in episode %d, and was laid to rest in episode %d.", p.Died, p.Rested)
	}
	return fmt.Sprintf("Died in episode %d.", p.Died)
}

// Group draws people in rows with their names, under a title, and cuts their height off column. With nobody it draws nothing.
func Group(f *ui.Frame, column *ui.Rect, title string, people []Person) {
	if len(people) == 0 {
		return
	}
	f.Section(column, title)
	const face, name, narrowest, widest = 62, 20, 76, 96
	across := max(min(len(people), int(column.W/narrowest)), 1)
	width := min(column.W/float64(across), widest)
	var row ui.Rect
	for i := range people {
		if i%across == 0 {
			row = column.CutTop(face + name + 4)
		}
		p := &people[i]
		cell := row.CutLeft(width)
		about := p.Story
		if !p.Alive() {
			about = p.Fate() + " " + p.Epitaph
		}
		f.Tip(cell, strings.TrimSpace(p.Name+": "+p.Sheet.Role+". "+about))
		p.ShowFace(f, cell.CutTop(face), 1)
		p.ShowName(f, cell.CutTop(name).Inset(2, 0), 12)
	}
}
