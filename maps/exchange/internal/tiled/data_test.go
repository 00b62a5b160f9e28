package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"deadair/maps"
)

// files stands for a map's folder.
type files map[string]string

func (f files) open(name string) ([]byte, error) {
	text, ok := f[name]
	if !ok {
		return nil, errors.New("there is no such file")
	}
	return []byte(text), nil
}

func tmx(attributes, body string) string {
	return fmt.Sprintf(`<map %s width="2" height="2" tilewidth="2" tileheight="2">%s</map>`, attributes, body)
}

func tmj(body string) string {
	return `{"type": "map", "width": 2, "height": 2, "tilewidth": 2, "tileheight": 2, ` + body + `}`
}

func packed(compression string, plain []byte) string {
	var data bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w = gzip.NewWriter(&data)
	case "zlib":
		w = zlib.NewWriter(&data)
	case "zstd":
		w, _ = zstd.NewWriter(&data)
	default:
		return base64.StdEncoding.EncodeToString(plain)
	}
	_, _ = w.Write(plain)
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(data.Bytes())
}

// encodings returns a map of four tiles in every form that Tiled has.
func encodings() []string {
	const csv = "1,0,\n2147483650,3"
	ids, _ := binary.Append(nil, binary.LittleEndian, []uint32{1, 0, 2 | flipAcross, 3})
	xml := map[string]string{``: `<tile gid="1"/> <tile/> <tile gid="2147483650"></tile><tile gid="3"/>`, `encoding="csv"`: csv}
	json := map[string]string{`"csv"`: "[" + csv + "]"}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		xml[fmt.Sprintf(`encoding="base64" compression=%q`, compression)] = "\n  " + packed(compression, ids) + "\n"
		json[fmt.Sprintf(`"base64", "compression": %q`, compression)] = strings.ReplaceAll(`"`+packed(compression, ids)+`"`, "/", `\/`)
	}
	var all []string
	for how, data := range xml {
		all = append(all,
			tmx("", `<tileset firstgid="1"/><layer width="2" height="2"><data `+how+`>`+data+`</data></layer>`),
			tmx(`infinite="1"`, `<tileset firstgid="1"/><layer><data `+how+`> <chunk width="2" height="2">`+data+`</chunk> <chunk x="-16" y="16" width="2" height="2">`+data+`</chunk></data></layer>`))
	}
	for how, data := range json {
		start := `"tilesets": [{"firstgid": 1}], "layers": [{"type": "tilelayer", "encoding": ` + how
		chunk := `"width": 2, "height": 2, "data": ` + data + `}`
		all = append(all, tmj(start+`, `+chunk+`]`), tmj(`"infinite": true, `+start+`, "chunks": [{"x": -16, "y": 16, `+chunk+`, {`+chunk+`]}]`))
	}
	return all
}

func TestEveryEncodingGivesTheSameTiles(t *testing.T) {
	for _, text := range encodings() {
		m, err := Read([]byte(text), files{}.open)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		got := ""
		for at, c := range m.Layers[0].Cells() {
			got += fmt.Sprint(at, c.id, c.Place.east.X, ";")
		}
		want := "(0,0) 0 1;(0,1) 1 -1;(1,1) 2 1;"
		if strings.Contains(text, "infinite") {
			want += "(-16,16) 0 1;(-16,17) 1 -1;(-15,17) 2 1;"
		}
		if got != want {
			t.Errorf("%s gave %s", text, got)
		}
	}
}

func TestBadTilesGetTheirLayerAndCause(t *testing.T) {
	layer := func(size, how, data string) string {
		return "\n" + `<layer name="A" ` + size + `><data ` + how + `>` + data + `</data></layer>`
	}
	for body, says := range map[string]string{
		layer("", `encoding="csv"`, "1,2,3"):                                 `layer "A": it has 3 of the 4 tiles`,
		layer("", `encoding="csv"`, "1,2,3,4,5"):                             `layer "A": it has more than the 4 tiles`,
		layer("", "", strings.Repeat("<tile/>", 5)):                          `more tiles than its size calls for`,
		layer("", `encoding="csv"`, "1,2,x,4"):                               `tile 3 must be a tile's number, not "x"`,
		layer("", `encoding="csv"`, "1,2,3,4294967296"):                      `tile 4 must be`,
		layer("", `encoding="hex"`, "01"):                                    `encoding of <data> must be csv or base64`,
		layer("", `encoding="base64"`, "!!!!"):                               `not sound base64`,
		layer("", `encoding="base64" compression="lzma"`, "AAAA"):            `must be gzip, zlib or zstd, not "lzma"`,
		layer("", `encoding="base64" compression="zlib"`, "AAAA"):            `cannot be unpacked`,
		layer(`width="-2"`, `encoding="csv"`, "1"):                           `must be numbers of tiles`,
		layer(`width="1e5" height="1e5"`, `encoding="csv"`, "1"):             `limit of 8 million tiles`,
		layer(`width="1" height="1e6"`, `encoding="csv"`, "1"):               `limit of 8 million tiles`,
		layer("", `encoding="csv"`, `<chunk x="1e9" width="1" height="1"/>`): `too far out`,
		strings.Repeat("<layer/>", MostLayers+1):                             `limit of 1000 layers`,
	} {
		if _, err := Read([]byte(tmx("", body)), files{}.open); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestLinesAreCountedThroughTileData(t *testing.T) {
	const tiles = "<layer><data encoding=\"csv\">\n1,2,\n3,&#52;\n</data></layer>\n<layer><data encoding=\"csv\">\n1,2,3,4\n</data></layer>\n"
	for _, fault := range []string{`<layer opacity="x"/>`, `<layer></data>`} {
		_, err := Read([]byte(tmx("", tiles+fault)), files{}.open)
		if problem, _ := errors.AsType[maps.Problem](err); problem.Line != 8 {
			t.Errorf("%s: got %v, want line 8", fault, err)
		}
	}
}

func TestTileDataIsNotCopied(t *testing.T) {
	long := strings.Repeat("1111", 8<<20)
	for _, text := range []string{
		tmx("", `<layer><data encoding="csv">1,1,1,1,`+long+`</data></layer>`),
		tmx("", `<layer><data encoding="base64">`+long+`</data></layer>`),
		tmj(`"layers": [{"data": "` + long + `"}]`),
	} {
		wantCheapRefusal(t, text)
	}
}

func wantCheapRefusal(t *testing.T, text string) {
	t.Helper()
	data := []byte(text)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Read(data, files{}.open)
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "more than the 4 tiles") || spent > 20<<20 {
		t.Errorf("%.120s took %d bytes, and gave %v", text, spent, err)
	}
}

func TestABombIsNotUnpacked(t *testing.T) {
	zeros := make([]byte, 32<<20)
	for _, compression := range []string{"gzip", "zlib", "zstd"} {
		wantCheapRefusal(t, tmx("", `<layer><data encoding="base64" compression="`+compression+`">`+packed(compression, zeros)+`</data></layer>`))
	}
}

func FuzzTileData(f *testing.F) {
	for _, text := range encodings() {
		f.Add([]byte(text))
	}
	f.Fuzz(func(_ *testing.T, text []byte) { _, _ = Read(text, files{}.open) })
}
