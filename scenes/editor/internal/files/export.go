package files

import (
	"bytes"
	"image/png"

	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/maps/bundle"
	"deadair/maps/exchange"
	"deadair/render/paint"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
)

// export asks where to write a file, and makes it in the background.
func (m *Manager) export(title string, extensions []string, contents func() ([]byte, error)) {
	doc := m.document()
	m.browse(browse.Request{Title: title, Verb: "Write it", Extensions: extensions, Stem: doc.Stem()}, func(path string) {
		m.dialogs.Write(path, contents, m.app.Notify)
	})
}

// checkValid reports whether there are no problems, and otherwise lists them.
func (m *Manager) checkValid(title string, problems []maps.Problem) bool {
	if len(problems) > 0 {
		m.dialogs.Report(title, maps.Problems(problems).Error(), "The Checks tab leads to each of these.")
	}
	return len(problems) == 0
}

// terrainOnly returns the table and its terrain alone, which is all that an export shows.
func (m *Manager) terrainOnly() (*maps.Episode, bool) {
	e := m.workspace.Episode()
	e = &maps.Episode{Title: e.Title, Night: e.Night, Table: e.Table, Terrain: e.Terrain}
	return e, m.checkValid("The table cannot be exported yet", e.Check())
}

func (m *Manager) exportUVTT() {
	if e, ok := m.terrainOnly(); ok {
		m.export("Export Universal VTT", []string{".uvtt", ".dd2vtt", ".df2vtt"}, func() ([]byte, error) {
			return exchange.UVTT(e, paint.Battlemap(e.Layout(), float64(exchange.PixelsPerInch(e))))
		})
	}
}

func (m *Manager) exportPNG() {
	if e, ok := m.terrainOnly(); ok {
		m.export("Export a picture of the table", []string{".png"}, func() ([]byte, error) {
			var data bytes.Buffer
			err := png.Encode(&data, paint.Battlemap(e.Layout(), float64(exchange.PixelsPerInch(e))))
			return data.Bytes(), err
		})
	}
}

// share writes the episode and its picture as one zip, if that could be installed.
func (m *Manager) share() {
	doc, rulesets := m.document(), m.app.Rulesets
	m.dialogs.InBackground("Checking…", "The episode cannot be shared yet", func() (func(), error) {
		b, err := bundle.OfEpisode(doc.Stem()+store.EpisodeFile.Extensions()[0], doc.Episode, doc.Source)
		if err != nil {
			return nil, err
		}
		if problems := season.CheckBundle(rulesets, b); len(problems) > 0 {
			return nil, problems
		}
		return func() { m.export("Share the episode", store.ZipFile.Extensions(), b.Zip) }, nil
	})
}
