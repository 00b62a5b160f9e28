package editor

import (
	"bytes"
	"image/png"

	"deadair/maps"
	"deadair/maps/exchange"
	"deadair/render/paint"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
)

// export asks where to write a file, and makes it in the background.
func (s *Scene) export(title string, extensions []string, contents func() ([]byte, error)) {
	doc := s.document()
	s.browse(browse.Request{Title: title, Verb: "Write it", Extensions: extensions, Stem: doc.Stem()}, func(path string) {
		s.slowly("Writing…", "The file was not written", func() (func(), error) {
			data, err := contents()
			if err == nil {
				err = store.Replace(path, data)
			}
			return func() { s.app.Notify("Wrote " + path) }, err
		})
	})
}

// sound reports whether there are no problems, and otherwise lists them.
func (s *Scene) sound(title string, problems []maps.Problem) bool {
	if len(problems) > 0 {
		s.tell(title, maps.Problems(problems).Error(), "The Checks tab leads to each of these.")
	}
	return len(problems) == 0
}

// scenery returns the table and its terrain alone, which is all that an export shows.
func (s *Scene) scenery() (*maps.Episode, bool) {
	e := s.episode()
	e = &maps.Episode{Title: e.Title, Night: e.Night, Table: e.Table, Terrain: e.Terrain}
	return e, s.sound("The table cannot be exported yet", e.Check())
}

func (s *Scene) exportUVTT() {
	if e, ok := s.scenery(); ok {
		s.export("Export Universal VTT", []string{".uvtt", ".dd2vtt", ".df2vtt"}, func() ([]byte, error) {
			return exchange.UVTT(e, paint.Battlemap(e.Layout(), float64(exchange.PixelsPerInch(e))))
		})
	}
}

func (s *Scene) exportPNG() {
	if e, ok := s.scenery(); ok {
		s.export("Export a picture of the table", []string{".png"}, func() ([]byte, error) {
			var data bytes.Buffer
			err := png.Encode(&data, paint.Battlemap(e.Layout(), float64(exchange.PixelsPerInch(e))))
			return data.Bytes(), err
		})
	}
}
