package tiled

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"
)

// sheetOf returns a PNG with a grey for each letter, whose value is the letter's. A dot is clear.
func sheetOf(rows ...string) string {
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, c := range []byte(row) {
			if c != '.' {
				img.Set(x, y, color.Gray{c})
			}
		}
	}
	var data bytes.Buffer
	_ = png.Encode(&data, img)
	return data.String()
}

var art = files{
	"two.png":       sheetOf("abef", "cdgh"),
	"spaced.png":    sheetOf("......", ".ab.ef", ".cd.gh", "......", ".ij.mn", ".kl.op"),
	"sets/big.png":  sheetOf("ABCD", "EFGH", "IJKL"),
	"sets/big.tsx":  `<tileset><tile id="0"><image source="big.png"/></tile><tile id="5" x="1" y="1" width="2" height="2"><image source="big.png"/></tile></tileset>`,
	"sets/two.tsj":  `{"type": "tileset", "tilewidth": 2, "tileheight": 2, "image": "../two.png", "tileoffset": {"x": 1, "y": -1}}`,
	"sets/thing.tx": `<template><tileset firstgid="7" source="big.tsx"/><object gid="12"/></template>`,
}

const two = `<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="two.png"/></tileset>`

func csv(attributes string, ids ...uint32) string {
	return `<layer ` + attributes + `><data encoding="csv">` + strings.Trim(fmt.Sprint(ids), "[]") + `</data></layer>`
}

func prepare(t *testing.T, text string, f files) (*Map, *Painting) {
	t.Helper()
	m, err := Read([]byte(text), f.open)
	if err != nil {
		t.Fatal(err)
	}
	return m, m.Prepare(View{Size: m.Size, Layers: m.Layers})
}

// shown returns the colour of each pixel of a map that is four by four.
func shown(t *testing.T, text string) (pixels []color.NRGBA) {
	t.Helper()
	m, p := prepare(t, text, art)
	if p == nil {
		t.Fatal(m.Faults())
	}
	data, _ := p.PNG()
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	k := img.Bounds().Dx() / 4
	for i := range 16 {
		pixels = append(pixels, color.NRGBAModel.Convert(img.At(i%4*k+k/2, i/4*k+k/2)).(color.NRGBA))
	}
	return pixels
}

var paintings = map[string][2]string{
	"plain":    {tmx("", two+csv("", 1, 2, 0, 1)), "abef cdgh ..ab ..cd"},
	"flips":    {tmx("", two+csv("", 1|flipAcross, 1|flipDown, 1|flipDiagonal, 1|flipDiagonal|flipAcross)), "bacd dcab acca bddb"},
	"spacing":  {tmx("", `<tileset firstgid="3" tilewidth="2" tileheight="2" margin="1" spacing="1"><image source="spaced.png"/></tileset>`+csv("", 6, 5, 4, 9)), "mnij opkl ef.. gh.."},
	"key":      {tmx("", strings.Replace(two, "<image", `<image trans="616161"`, 1)+csv("", 1, 0, 0, 0)), ".b.. cd.. .... ...."},
	"offsets":  {tmx("", two+`<group offsetx="2">`+csv(`offsetx="-1" offsety="1"`, 1, 0, 0, 0)+`</group>`), ".... .ab. .cd. ...."},
	"tsj":      {tmj(`"tilesets": [{"firstgid": 1, "source": "sets/two.tsj"}], "layers": [{"type": "tilelayer", "data": [0, 0, 2, 0]}]`), ".... .ef. .gh. ...."},
	"large":    {tmx("", `<tileset firstgid="1" source="sets/big.tsx"/>`+csv("", 0, 0, 1, 6)), ".... ABCD EFFG IJJK"},
	"leftward": {tmx(`renderorder="left-up"`, `<tileset firstgid="1" source="sets/big.tsx"/>`+csv("", 6, 0, 1, 6)), "FG.. JKCD EFGH IJKL"},
	"turned":   {tmx("", `<tileset firstgid="1" source="sets/big.tsx"/>`+csv("", 0, 0, 1|flipDiagonal, 0)), "AEI. BFJ. CGK. DHL."},
	"objects":  {tmx("", two+`<objectgroup><object gid="2" y="4" width="4"/><object gid="1" x="1" y="1" rotation="90"/></objectgroup>`), ".... .ca. eeff gghh"},
	"by index": {tmx("", two+`<objectgroup draworder="index"><object gid="2" y="3"/><object gid="1" y="2"/></objectgroup>`), "ab.. cd.. gh.. ...."},
	"template": {tmx("", `<objectgroup><object template="sets/thing.tx" x="2" y="2"/></objectgroup>`), "..FG ..JK .... ...."},
	"image":    {tmx("", `<imagelayer offsetx="1" offsety="1" repeatx="1"><image source="two.png"/></imagelayer>`), ".... fabe hcdg ...."},
	"frames":   {tmx("", strings.Replace(two, "<image", `<tile id="0"><animation><frame tileid="1"/></animation></tile><image`, 1)+csv("", 1, 0, 0, 0)), "ef.. gh.. .... ...."},
	"backing":  {tmx(`backgroundcolor="#7a7a7a"`, two+csv("", 1, 0, 0, 0)), "abzz cdzz zzzz zzzz"},
	"embedded": {tmx("", `<imagelayer><image><data encoding="base64">`+base64.StdEncoding.EncodeToString([]byte(sheetOf("q")))+`</data></image></imagelayer>`), "q... .... .... ...."},
}

func TestMapsArePaintedAsTiledShowsThem(t *testing.T) {
	for name, c := range paintings {
		var letters []byte
		for _, p := range shown(t, c[0]) {
			letters = append(letters, max(p.R, '.'))
		}
		if got := string(bytes.Join(slices.Collect(slices.Chunk(letters, 4)), []byte(" "))); got != c[1] {
			t.Errorf("%s: got %s, want %s", name, got, c[1])
		}
	}
}

func TestTintsAndOpacitiesPassDownThroughGroups(t *testing.T) {
	got := shown(t, tmx(`backgroundcolor="#000064"`, two+`<group opacity="0.5" tintcolor="#ff00ff">`+csv(`tintcolor="#80ffffff"`, 1, 0, 0, 0)+`</group>`))[5]
	if want := (color.NRGBA{25, 0, 100, 255}); got != want { // a quarter of the grey 100, without its green
		t.Errorf("got %v, want %v", got, want)
	}
}

// claiming returns the start of a PNG that says it is a square of some size.
func claiming(side uint32) string {
	header := []byte(sheetOf("a"))[:33]
	binary.BigEndian.PutUint32(header[16:], side)
	binary.BigEndian.PutUint32(header[20:], side)
	binary.BigEndian.PutUint32(header[29:], crc32.ChecksumIEEE(header[12:29]))
	return string(header)
}

func TestHugePicturesAreRefusedByTheirHeaders(t *testing.T) {
	for says, f := range map[string]files{
		"it is 60000 by 60000 pixels":               {"a": claiming(60_000)},
		"more than the limit of 160 million pixels": {"a": claiming(10_000), "b": claiming(10_000)},
	} {
		m, p := prepare(t, tmx("", `<imagelayer><image source="a"/></imagelayer><imagelayer><image source="b"/></imagelayer>`), f)
		if p != nil || !strings.Contains(fmt.Sprint(m.Faults()), says) {
			t.Errorf("got %q, want %q", m.Faults(), says)
		}
	}
}

func TestOnlySoManyFilesAreOpened(t *testing.T) {
	var objects strings.Builder
	for i := range 2 * mostFiles {
		fmt.Fprintf(&objects, `<object template="%d.tx"/>`, i)
	}
	opened := 0
	m, err := Read([]byte(tmx("", "<objectgroup>"+objects.String()+"</objectgroup>")), func(name string) ([]byte, error) {
		opened++
		return art.open(name)
	})
	if err != nil || opened != mostFiles || len(m.Faults()) > mostFaults+2 {
		t.Errorf("opened %d files: %v", opened, err)
	}
}

func TestAPaintingShrinksToBoundItsPixelsAndItsWork(t *testing.T) {
	const start = `<map width="1000" height="1000" tilewidth="64" tileheight="64">` + two + `<objectgroup>`
	for _, coats := range []int{1, 1000} {
		_, p := prepare(t, start+strings.Repeat(`<object gid="1" y="64000" width="64000" height="64000"/>`, coats)+`</objectgroup></map>`, art)
		if side := 64_000 * p.zoom(); side*side > mostPainted || side*side*float64(coats) > mostStrokes {
			t.Errorf("%d coats are painted %g pixels wide", coats, side)
		}
	}
}

func FuzzPaint(f *testing.F) {
	for _, c := range paintings {
		f.Add([]byte(c[0]))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		m, err := Read(text, art.open)
		if err != nil {
			return
		}
		if p := m.Prepare(View{Size: Point{1, 1}.mul(min(m.Grid.X, 8)), Layers: m.Layers}); p != nil {
			p.Original()
			if _, err := p.PNG(); err != nil {
				t.Error(err)
			}
		}
	})
}
