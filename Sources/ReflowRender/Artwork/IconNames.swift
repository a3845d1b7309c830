/// Matches the names of SF Symbols with those of Bootstrap's icons. The pairs are model-chosen.
enum IconNames {
    /// The icon that keeps most of a symbol's name: its subject first, then its enclosure, then its filling.
    static func nearest(to symbol: String, among icons: Set<String>) -> String? {
        var words = symbol.split(separator: ".").map(String.init)
        let fillings = words.contains("fill") ? ["-fill", ""] : [""]
        words.removeAll { $0 == "fill" }
        let enclosures = words.dropFirst().filter {
            ["circle", "square", "triangle", "octagon", "diamond"].contains($0)
        }
        let endings = (enclosures.suffix(1).map { "-" + $0 } + [""]).flatMap { enclosure in
            fillings.map { enclosure + $0 }
        }
        // `person.crop.circle` is known whole, and `star.leadinghalf.filled.badge` only by its start.
        let subjects = words.indices.reversed().map { words[...$0] } + words.dropFirst().map { [$0] }
        for subject in subjects {
            let stems = synonyms[subject.joined(separator: ".")] ?? [subject.joined(separator: "-")]
            for ending in endings {
                if let found = stems.map({ $0 + ending }).first(where: icons.contains) { return found }
            }
        }
        return nil
    }

    /// Each entry is symbols, then the icons to try for them.
    private static let synonyms: [String: [String]] = {
        let entries = """
            magnifyingglass=search plus=plus-lg,plus minus=dash-lg,dash xmark,multiply=x-lg,x checkmark=check-lg,check
            plus.circle=plus-circle minus.circle=dash-circle xmark.circle=x-circle checkmark.circle=check-circle
            questionmark=question-lg,question exclamationmark=exclamation-lg,exclamation info=info-lg,info
            ellipsis=three-dots gearshape,gearshape.2=gear person.2,person.3=people person.crop=person
            person.crop.circle=person-circle person.badge.plus=person-plus person.badge.minus=person-dash figure=person
            square.and.arrow.up=box-arrow-up square.and.arrow.down=box-arrow-in-down square.and.pencil=pencil-square
            rectangle.portrait.and.arrow=box-arrow-right square.grid,rectangle.grid,circle.grid=grid
            square.grid.3x3=grid-3x3-gap square.stack,rectangle.stack=collection square.on.square,doc.on.doc=files
            square.dashed,rectangle.dashed=bounding-box rectangle=square rectangle.split=layout-three-columns
            sidebar=layout-sidebar list.bullet,list.dash=list-ul list.number=list-ol checklist=list-check
            line.3.horizontal,line.horizontal.3=list line.3.horizontal.decrease,line.horizontal.3.decrease=filter
            slider=sliders switch=toggles photo=image photo.on,photo.stack=images video=camera-video
            doc,document=file-earmark doc.text,document.text,text.document,text.page,richtext,note=file-earmark-text
            doc.on.clipboard,list.clipboard=clipboard tray=inbox archivebox=archive shippingbox,cube=box-seam
            books=bookshelf graduationcap=mortarboard message,bubble=chat text.bubble=chat-text
            bubble.left.and=chat-dots quote.bubble=chat-quote paperplane=send phone=telephone iphone=phone ipad=tablet
            desktopcomputer,macwindow=display laptopcomputer,macbook=laptop applewatch=smartwatch appletv=tv
            gamecontroller=controller microphone=mic mic.slash=mic-mute speaker=volume-off speaker.wave=volume-up
            speaker.slash=volume-mute music=music-note-beamed waveform=soundwave waveform.path=activity
            forward=fast-forward backward=rewind forward.end=skip-end backward.end=skip-start
            gobackward,arrow.uturn=arrow-counterclockwise goforward=arrow-clockwise
            arrow.2,arrow.triangle,arrow.trianglehead=arrow-repeat arrow.up.arrow=arrow-down-up
            arrow.left.and,arrow.left.arrow,arrow.swap=arrow-left-right arrow.up.left.and=arrows-angle-expand
            arrow.down.right.and=arrows-angle-contract arrow.turn=arrow-return-right arrowshape=reply
            arrowtriangle.up=caret-up arrowtriangle.down=caret-down arrowtriangle.left=caret-left
            arrowtriangle=caret-right chevron.up.chevron=chevron-expand chevron.left.forwardslash=code-slash
            curlybraces=braces bolt=lightning-charge flame=fire drop,humidity=droplet leaf=tree sparkles,sparkle=stars
            wand=magic sun.min=brightness-low snowflake=snow icloud=cloud icloud.and.arrow.down=cloud-download
            icloud.and.arrow.up=cloud-upload cloud.bolt=cloud-lightning location=cursor mappin=geo-alt safari=compass
            network=globe antenna,dot.radiowaves=broadcast wifi.slash=wifi-off timer=stopwatch gauge=speedometer2
            clock.arrow=clock-history calendar=calendar3,calendar lock.open=unlock lock.shield=shield-lock
            checkmark.shield=shield-check checkmark.seal=patch-check seal,rosette,medal=award crown=trophy
            touchid=fingerprint faceid,viewfinder=fullscreen qrcode=qr-code barcode=upc nosign=slash-circle
            hand.thumbsup=hand-thumbs-up hand.thumbsdown=hand-thumbs-down hand=hand-index-thumb face=emoji-smile
            star.leadinghalf=star-half circle.lefthalf=circle-half largecircle,circle.inset,smallcircle=record-circle
            paintpalette,swatchpalette=palette paintbrush=brush wrench.and=tools puzzlepiece=puzzle ruler=rulers
            ant,ladybug=bug chart=bar-chart chart.line,chart.xyaxis=graph-up-arrow chart.pie=pie-chart
            creditcard=credit-card dollarsign=currency-dollar banknote=cash storefront=shop building.2=buildings
            building.columns=bank fork=egg-fried cup,mug=cup-hot takeoutbag=cup-straw birthday=gift car=car-front
            bus=bus-front tram=train-front box.truck=truck pills=capsule cross=plus-square bandage=bandaid
            bird=twitter textformat,character=fonts text=text-left bold=type-bold italic=type-italic
            underline=type-underline number=hash delete=backspace zzz,bed=moon-stars applelogo=apple
            externaldrive,internaldrive=hdd battery=battery-full powerplug=plug scope,target=bullseye point=diagram-3
            """
        var table: [String: [String]] = [:]
        for entry in entries.split(whereSeparator: \.isWhitespace) {
            let sides = entry.split(separator: "=").map { $0.split(separator: ",").map(String.init) }
            for symbol in sides[0] { table[symbol] = sides[1] }
        }
        return table
    }()
}
