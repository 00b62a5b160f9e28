package files

import (
	"fmt"
	"math"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func (m *Manager) choosePicture() {
	m.browse(browse.Request{Title: "Choose a ground picture", Verb: "Use it", Extensions: store.PictureFile.Extensions()}, m.usePicture)
}

func (m *Manager) usePicture(path string) {
	m.dialogs.InBackground("Reading the picture…", "The picture cannot be used", func() (func(), error) {
		picture, err := maps.OpenPicture(path)
		return func() {
			m.workspace.Draft.Edit("the ground picture", func(e *maps.Episode) { e.Table.Picture = picture })
			m.offerToFit(picture)
		}, err
	})
}

// offerToFit asks whether to reshape a table that would stretch its picture.
func (m *Manager) offerToFit(picture *maps.Picture) {
	const tolerance = 0.03
	table := m.workspace.Episode().Table
	size := picture.Size()
	width, depth := table.Width, table.Depth
	// The table only grows, so that nothing falls off it, unless it is empty.
	shape := float64(size.X) / float64(size.Y)
	stretch := shape / (width.Inches() / depth.Inches())
	if empty := len(m.workspace.Episode().Terrain)+len(m.workspace.Episode().Zones)+len(m.workspace.Episode().Items) == 0; (stretch > 1) == empty {
		depth = physics.Inches(math.Round(width.Inches()/shape*4) / 4)
	} else {
		width = physics.Inches(math.Round(depth.Inches()*shape*4) / 4)
	}
	if math.Abs(stretch-1) < tolerance || min(width, depth) < maps.MinTable || max(width, depth) > maps.MaxTable {
		return
	}
	question := fmt.Sprintf("The picture is %d by %d pixels, so it is stretched over this table of %v by %v. A table of %v by %v has its shape.",
		size.X, size.Y, table.Width, table.Depth, width, depth)
	m.dialogs.Ask("Fit the table to the picture?", question, ui.Answer{Label: "Fit the table", Then: func() {
		m.workspace.Draft.Edit("fitting the table", func(e *maps.Episode) { e.Table.Width, e.Table.Depth = width, depth })
	}}, ui.Answer{Label: "Stretch it"})
}

func (m *Manager) removePicture() {
	m.workspace.Draft.Edit("removing the ground picture", func(e *maps.Episode) { e.Table.Picture = nil })
}
