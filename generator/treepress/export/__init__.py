"""Writers of file formats. They decide no layout and know no game."""
