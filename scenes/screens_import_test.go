package scenes

import (
	"os"
	"path/filepath"
)

// importing sees the preview of a map that has layers, a narrow door and a tileset in another folder.
func (s screenCheck) importing() {
	const farm = `<map width="12" height="8" tilewidth="10" tileheight="10"><tileset firstgid="1" source="../tilesets/farm.tsx"/>
		<layer name="Ground" width="2" height="1"><data encoding="csv">1,1</data></layer>
		<objectgroup name="Walls" visible="0">
			<object x="60" y="0"><polyline points="0,0 0,80"/></object><object type="door" x="60" y="30"><polyline points="0,0 0,8"/></object>
		</objectgroup></map>`
	path := filepath.Join(s.t.TempDir(), "farm.tmx")
	if err := os.WriteFile(path, []byte(farm), 0o600); err != nil {
		s.t.Fatal(err)
	}
	if err := openInEditor(s.App, path); err != nil {
		s.t.Fatal(err)
	}
	s.await("Read that folder")
	s.see("editor-import")
}
