import CEditLine

/// The size of a terminal, in cells.
struct ScreenSize {
    /// For pipes and scripts, so that their output is the same everywhere, and for a terminal that does not say.
    static let standard: ScreenSize = ScreenSize(columns: 80, rows: 24)

    let columns: Int
    let rows: Int

    static func of(_ descriptor: Int32) -> ScreenSize {
        let size: winsize = editline_window_size(descriptor)
        return ScreenSize(
            columns: size.ws_col > 0 ? Int(size.ws_col) : standard.columns,
            rows: size.ws_row > 0 ? Int(size.ws_row) : standard.rows)
    }
}
