import CEditLine

/// The size of a terminal, in cells.
struct ScreenSize {
    /// For pipes and scripts, so that their output is the same everywhere, and for a terminal that does not say.
    static let standard: ScreenSize = ScreenSize(columns: 80, rows: 24)

    let columns: Int
    let rows: Int
    /// In pixels. Where the terminal does not say, that of a sharp screen.
    var cellHeight: Int = 36

    static func of(_ descriptor: Int32) -> ScreenSize {
        let size: winsize = editline_window_size(descriptor)
        let rows = size.ws_row > 0 ? Int(size.ws_row) : standard.rows
        let cellHeight = Int(size.ws_ypixel) / rows
        return ScreenSize(
            columns: size.ws_col > 0 ? Int(size.ws_col) : standard.columns, rows: rows,
            cellHeight: (6...200).contains(cellHeight) ? cellHeight : standard.cellHeight)
    }
}
