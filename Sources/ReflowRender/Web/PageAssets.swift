import Foundation

/// The page's HTML, styles and scripts, which are built into the executable from the files in `Assets`.
package enum PageAssets {
    package static var styleSheet: String { text(PackageResources.page_css) }

    /// For the page that a server feeds.
    package static var liveScript: String { sharedScript + text(PackageResources.live_js) }

    static var lessonStyleSheet: String { text(PackageResources.lessons_css) }

    static var lessonScript: String { text(PackageResources.lessons_js) }

    /// It links `page.css` and `page.js`.
    package static var liveDocument: String { text(PackageResources.page_html) }

    /// A page that needs no other file.
    static func document(titled title: String, recording: String) -> String {
        let script = sharedScript + text(PackageResources.recording_js)
        // Users' text goes in last, and each piece in one place, so that nothing in it is taken for a tag to replace.
        let parts = liveDocument.replacingOccurrences(
            of: #"<link rel="stylesheet" href="page.css">"#, with: "<style>\n\(styleSheet)</style>"
        ).components(separatedBy: #"<script src="page.js"></script>"#)
        let head = parts[0].replacingOccurrences(of: "<title>reflow<", with: "<title>\(XML.escaped(title))<")
        return head + #"<script type="application/json" id="recording">"# + recording
            + "</script>\n<script>\n\(script)</script>" + parts[1]
    }

    private static var sharedScript: String {
        [
            PackageResources.page_js, PackageResources.picture_js, PackageResources.stage_js,
            PackageResources.inspector_js,
        ]
        .map(text).joined()
    }

    private static func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }
}
