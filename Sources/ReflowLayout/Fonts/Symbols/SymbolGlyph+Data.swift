extension SymbolGlyph {
    /// An advance and the width and height of the ink, in 256ths of an em, before the symbols that have them.
    ///
    /// They were measured in the regular weight of Apple's SF Pro Text for SF Symbols 4, with the names that the
    /// g-a-v-i-n/sf-symbols and MoOx/sf-symbols-svg projects list. A symbol that measures as its relative is left out.
    static let data: String = """
        402,357,244 1.brakesignal 2.brakesignal abs.brakesignal auto.brakesignal automatic.brakesignal bolt.brakesignal
        brakesignal exclamationmark.brakesignal fluid.brakesignal hand.raised.brakesignal hold.brakesignal
        parkingsign.brakesignal retarder.brakesignal thermometer.brakesignal 294,230,188 1.lane 10.lane 11.lane 12.lane
        2.lane 3.lane 4.lane 5.lane 6.lane 7.lane 8.lane 9.lane lane 302,244,247 1.magnifyingglass
        arrow.up.left.and.down.right.magnifyingglass location.magnifyingglass magnifyingglass minus.magnifyingglass
        plus.magnifyingglass sparkle.magnifyingglass text.magnifyingglass 300,255,282 10.arrow.trianglehead.clockwise
        10.arrow.trianglehead.counterclockwise 15.arrow.trianglehead.clockwise 15.arrow.trianglehead.counterclockwise
        30.arrow.trianglehead.clockwise 30.arrow.trianglehead.counterclockwise 45.arrow.trianglehead.clockwise
        45.arrow.trianglehead.counterclockwise 5.arrow.trianglehead.clockwise 5.arrow.trianglehead.counterclockwise
        60.arrow.trianglehead.clockwise 60.arrow.trianglehead.counterclockwise 75.arrow.trianglehead.clockwise
        75.arrow.trianglehead.counterclockwise 90.arrow.trianglehead.clockwise 90.arrow.trianglehead.counterclockwise
        arrow.trianglehead.clockwise arrow.trianglehead.counterclockwise gobackward goforward
        leaf.arrow.triangle.circlepath leaf.arrow.trianglehead.clockwise minus.arrow.trianglehead.counterclockwise
        person.2.arrow.trianglehead.counterclockwise person.2.gobackward plus.arrow.trianglehead.clockwise
        slider.horizontal.2.arrow.trianglehead.counterclockwise slider.horizontal.2.gobackward 358,295,230 123.rectangle
        apple.terminal apps.ipad.landscape arrow.up.right.and.arrow.down.left.rectangle aspectratio batteryblock
        bolt.batteryblock camera.metering.center.weighted camera.metering.matrix camera.metering.multispot
        camera.metering.none camera.metering.partial camera.metering.spot camera.metering.unknown checkerboard.rectangle
        checkmark.rectangle circle.dashed.rectangle circle.filled.pattern.diagonalline.rectangle circle.rectangle.dashed
        circle.rectangle.filled.pattern.diagonalline dock.arrow.down.rectangle dock.arrow.up.rectangle dock.rectangle
        filemenu.and.selection film heart.rectangle inset.filled.bottomhalf.rectangle
        inset.filled.bottomleading.rectangle inset.filled.bottomleft.rectangle inset.filled.bottomright.rectangle
        inset.filled.bottomthird.rectangle inset.filled.bottomtrailing.rectangle inset.filled.center.rectangle
        inset.filled.leadinghalf.arrow.leading.rectangle inset.filled.leadinghalf.rectangle
        inset.filled.leadingthird.rectangle inset.filled.lefthalf.arrow.left.rectangle inset.filled.lefthalf.rectangle
        inset.filled.leftthird.rectangle inset.filled.rectangle inset.filled.righthalf.arrow.right.rectangle
        inset.filled.righthalf.rectangle inset.filled.rightthird.rectangle inset.filled.tophalf.rectangle
        inset.filled.topleading.rectangle inset.filled.topleft.rectangle inset.filled.topright.rectangle
        inset.filled.topthird.rectangle inset.filled.toptrailing.rectangle
        inset.filled.trailinghalf.arrow.trailing.rectangle inset.filled.trailinghalf.rectangle
        inset.filled.trailingthird.rectangle ipad.gen1.landscape ipad.gen2.landscape ipad.landscape keyboard.macwindow
        list.bullet.rectangle list.dash.header.rectangle lock.rectangle macwindow mail menubar.arrow.down.rectangle
        menubar.arrow.up.rectangle menubar.dock.rectangle menubar.rectangle minus.plus.and.fluid.batteryblock
        minus.plus.batteryblock minus.rectangle numbers.rectangle pause.rectangle person.crop.rectangle
        person.crop.square.filled.and.at.rectangle person.crop.square.filled.and.at.rectangle.fill person.text.rectangle
        photo pianokeys platter.2.filled.ipad.landscape play.rectangle plus.rectangle rectangle server.rack
        sidebar.leading sidebar.left sidebar.right sidebar.squares.leading sidebar.squares.left sidebar.squares.right
        sidebar.squares.trailing sidebar.trailing square.and.at.rectangle tablecells terminal text.and.command.macwindow
        uiwindow.split.2x1 waveform.path.ecg.rectangle xmark.rectangle 376,312,250 4k.tv inset.filled.tv music.note.tv
        photo.tv play.tv sparkles.tv tv 355,301,242 a.magnify character.magnify 550,486,186 abc characters.uppercase
        446,382,210 abs 402,357,292 abs.brakesignal.slash hand.raised.brakesignal.slash parkingsign.brakesignal.slash
        364,300,296 air.conditioner.horizontal 359,296,300 air.conditioner.vertical heater.vertical 254,246,294
        air.purifier 316,282,254 airplane 363,302,258 airplane.arrival 385,327,223 airplane.departure 301,256,252
        airplay.audio airplayaudio 301,301,252 airplay.audio.badge.exclamationmark airplayaudio.badge.exclamationmark
        356,292,237 airplay.video airplayvideo 356,346,260 airplay.video.badge.exclamationmark
        airplayvideo.badge.exclamationmark 202,138,219 airpod.gen3.left airpod.gen3.right 173,109,244 airpod.left
        airpod.right 227,163,221 airpodpro.left airpodpro.right airpods.pro.left airpods.pro.right 312,248,244 airpods
        earpods 267,203,248 airpods.chargingcase 369,305,219 airpods.gen3 328,264,218 airpods.gen3.chargingcase.wireless
        321,258,220 airpods.gen3.chargingcase.wireless.fill 322,259,274 airpods.max airpodsmax 407,343,221 airpods.pro
        airpodspro 347,283,218 airpods.pro.chargingcase.wireless airpodspro.chargingcase.wireless 270,206,264
        airport.express 370,306,148 airport.extreme macmini 232,168,288 airport.extreme.tower 300,255,255 airtag
        barometer baseball basketball bolt.ring.closed burn button.programmable camera.aperture character.duployan
        chart.pie circle clock cricket.ball escape face.dashed face.smiling gauge.high gauge.low gauge.medium
        gauge.with.dots.needle.67percent gauge.with.dots.needle.bottom.0percent gauge.with.dots.needle.bottom.100percent
        gauge.with.dots.needle.bottom.50percent globe gyroscope lifepreserver moonphase.first.quarter
        moonphase.full.moon moonphase.last.quarter moonphase.new.moon moonphase.waning.crescent moonphase.waning.gibbous
        moonphase.waxing.crescent moonphase.waxing.gibbous network nosign opticaldisc peacesign poweroff
        poweroutlet.type.c poweroutlet.type.e poweroutlet.type.h poweroutlet.type.k rotate.3d safari shazam.logo sleep
        soccerball speedometer steeringwheel target tennisball timer togglepower volleyball wake wrongwaysign
        379,334,221 airtag.radiowaves.forward 284,239,260 alarm 493,448,259 alarm.waves.left.and.right 304,240,290
        align.horizontal.center 345,282,290 align.horizontal.left align.horizontal.right 354,290,282
        align.vertical.bottom align.vertical.top 354,290,240 align.vertical.center 366,322,322 allergens 319,255,229 alt
        option 330,280,94 alternatingcurrent 312,274,274 american.football football 310,256,256 american.football.fill
        football.fill 342,278,240 amplifier 343,279,210 angle 272,212,299 ant 310,265,234
        antenna.radiowaves.left.and.right 310,265,264 antenna.radiowaves.left.and.right.slash 294,230,229 app app.gift
        arrow.down.app arrow.up.forward.app nosign.app plus.app questionmark.app xmark.app 294,254,252 app.badge
        294,284,253 app.badge.checkmark 291,284,253 app.badge.checkmark.fill 291,251,250 app.badge.fill 284,221,272
        app.connected.to.app.below.fill 291,228,227 app.fill app.gift.fill arrow.down.app.fill arrow.up.forward.app.fill
        hand.raised.app.fill nosign.app.fill plus.app.fill questionmark.app.fill xmark.app.fill 288,224,224 appclip
        274,210,268 append.page arrow.down.doc arrow.down.document arrow.up.doc arrow.up.document book.closed
        character.book.closed chart.bar.doc.horizontal chart.bar.horizontal.page checkmark.rectangle.portrait doc
        document inset.filled.bottomhalf.rectangle.portrait inset.filled.bottomleading.rectangle.portrait
        inset.filled.bottomleft.rectangle.portrait inset.filled.bottomright.rectangle.portrait
        inset.filled.bottomthird.rectangle.portrait inset.filled.bottomtrailing.rectangle.portrait
        inset.filled.center.rectangle.portrait inset.filled.leadinghalf.rectangle.portrait
        inset.filled.leadingthird.rectangle.portrait inset.filled.lefthalf.rectangle.portrait
        inset.filled.leftthird.rectangle.portrait inset.filled.rectangle.portrait
        inset.filled.righthalf.rectangle.portrait inset.filled.rightthird.rectangle.portrait
        inset.filled.tophalf.rectangle.portrait inset.filled.topleading.rectangle.portrait
        inset.filled.topleft.rectangle.portrait inset.filled.topright.rectangle.portrait
        inset.filled.topthird.rectangle.portrait inset.filled.toptrailing.rectangle.portrait
        inset.filled.trailinghalf.rectangle.portrait inset.filled.trailingthird.rectangle.portrait
        list.bullet.rectangle.portrait lock.doc lock.document minus.rectangle.portrait person.crop.artframe
        plus.rectangle.portrait rectangle.portrait richtext.page sdcard simcard text.book.closed text.document text.page
        text.rectangle.page wallet.pass waveform.path.ecg.text.page xmark.rectangle.portrait 228,201,247 apple.logo
        257,202,200 applepencil 280,223,310 applescript 262,205,307 applescript.fill 313,250,249 appletv 198,135,276
        appletvremote.gen1 188,124,276 appletvremote.gen1.fill 189,126,276 appletvremote.gen2 184,121,276
        appletvremote.gen2.fill appletvremote.gen3.fill 194,130,276 appletvremote.gen3 186,122,276 appletvremote.gen4
        174,110,276 appletvremote.gen4.fill 256,181,268 applewatch exclamationmark.applewatch lock.applewatch
        lock.open.applewatch 271,224,239 applewatch.case.inset.filled inset.filled.applewatch.case
        platter.bottom.applewatch.case platter.filled.bottom.applewatch.case platter.filled.top.applewatch.case
        platter.top.applewatch.case watchface.applewatch.case 444,400,268 applewatch.radiowaves.left.and.right
        288,243,262 applewatch.side.right 256,215,268 applewatch.slash 273,209,282 apps.ipad ipad lock.ipad
        lock.open.ipad platter.2.filled.ipad 256,161,265 apps.iphone iphone ipod.touch ipodtouch lock.iphone
        lock.open.iphone platter.2.filled.iphone platter.filled.bottom.and.arrow.down.iphone
        platter.filled.bottom.iphone platter.filled.top.and.arrow.up.iphone platter.filled.top.iphone 256,214,281
        apps.iphone.badge.plus iphone.badge.play iphone.gen1.badge.play iphone.gen2.badge.play iphone.gen3.badge.play
        328,265,161 apps.iphone.landscape iphone.gen3.landscape iphone.landscape platter.2.filled.iphone.landscape
        354,326,310 aqi.high 354,259,298 aqi.low 354,265,304 aqi.medium 314,250,230 archivebox 317,254,279 arkit
        318,307,280 arkit.badge.xmark 374,312,230 arrow.2.squarepath 312,261,275 arrow.3.trianglepath 296,232,190
        arrow.backward arrow.forward arrow.left arrow.right 322,259,190 arrow.backward.to.line arrow.forward.to.line
        arrow.left.to.line arrow.right.to.line 266,221,269 arrow.clockwise arrow.counterclockwise 310,248,230
        arrow.clockwise.heart arrow.down.heart arrow.trianglehead.clockwise.heart arrow.up.heart bolt.heart 359,314,217
        arrow.clockwise.icloud arrow.counterclockwise.icloud arrow.trianglehead.clockwise.icloud
        arrow.trianglehead.counterclockwise.icloud bolt.horizontal.icloud checkmark.icloud exclamationmark.icloud icloud
        key.icloud link.icloud lock.icloud person.icloud xmark.icloud 253,190,236 arrow.down arrow.up 297,233,298
        arrow.down.and.line.horizontal.and.arrow.up arrow.up.and.line.horizontal.and.arrow.down 248,185,184
        arrow.down.backward arrow.down.forward arrow.down.left arrow.down.right arrow.up.backward arrow.up.forward
        arrow.up.left arrow.up.right 307,244,250 arrow.down.forward.and.arrow.up.backward
        arrow.down.right.and.arrow.up.left 364,309,206 arrow.down.left.video arrow.up.right.video questionmark.video
        video 364,307,203 arrow.down.left.video.fill arrow.up.right.video.fill questionmark.video.fill video.fill
        328,284,262 arrow.down.message arrow.up.message checkmark.message ellipsis.message message plus.message
        253,190,259 arrow.down.to.line arrow.up.to.line 254,190,220 arrow.down.to.line.compact arrow.up.to.line.compact
        444,380,238 arrow.left.and.line.vertical.and.arrow.right arrow.right.and.line.vertical.and.arrow.left
        310,246,154 arrow.left.and.right 358,294,262 arrow.left.and.right.righttriangle.left.righttriangle.right
        arrow.trianglehead.left.and.right.righttriangle.left.righttriangle.right 308,246,290
        arrow.left.and.right.text.vertical 305,244,295 arrow.left.arrow.right 284,220,190 arrow.left.to.line.compact
        arrow.right.to.line.compact 358,295,260 arrow.rectanglepath arrow.trianglehead.rectanglepath 319,256,314
        arrow.right.doc.on.clipboard arrow.right.page.on.clipboard arrow.triangle.2.circlepath.doc.on.clipboard
        arrow.trianglehead.2.clockwise.rotate.90.page.on.clipboard arrow.up.doc.on.clipboard arrow.up.page.on.clipboard
        doc.on.clipboard doc.on.doc document.on.clipboard document.on.document 350,310,255 arrow.triangle.2.circlepath
        arrow.trianglehead.2.clockwise.rotate.90 exclamationmark.arrow.triangle.2.circlepath
        exclamationmark.arrow.trianglehead.2.clockwise.rotate.90 gearshape.arrow.triangle.2.circlepath
        gearshape.arrow.trianglehead.2.clockwise.rotate.90 371,307,238 arrow.triangle.2.circlepath.camera
        arrow.trianglehead.2.clockwise.rotate.90.camera camera 294,234,224 arrow.triangle.branch
        arrow.trianglehead.branch 248,185,270 arrow.triangle.capsulepath
        arrow.trianglehead.topright.capsulepath.clockwise 212,148,203 arrow.triangle.merge arrow.trianglehead.merge
        199,139,243 arrow.triangle.pull arrow.trianglehead.pull 309,250,218 arrow.triangle.swap arrow.trianglehead.swap
        335,293,293 arrow.triangle.turn.up.right.diamond arrow.trianglehead.turn.up.right.diamond checkmark.diamond
        diamond figure.walk.diamond inset.filled.diamond minus.diamond plus.diamond questionmark.diamond xmark.diamond
        324,263,294 arrow.trianglehead.up.and.down.righttriangle.up.righttriangle.down
        arrow.up.and.down.righttriangle.up.righttriangle.down 298,235,197 arrow.turn.down.left arrow.turn.down.right
        arrow.turn.up.left arrow.turn.up.right 259,195,236 arrow.turn.left.down arrow.turn.left.up arrow.turn.right.down
        arrow.turn.right.up 403,339,265 arrow.turn.up.forward.iphone 218,154,246 arrow.up.and.down 339,291,292
        arrow.up.and.down.and.arrow.left.and.right 400,336,245 arrow.up.and.down.and.sparkles 393,332,236
        arrow.up.and.down.text.horizontal 383,322,268 arrow.up.and.person.rectangle.portrait
        arrow.up.and.person.rectangle.turn.left arrow.up.and.person.rectangle.turn.right 356,292,238 arrow.up.arrow.down
        302,238,238 arrow.up.backward.and.arrow.down.forward arrow.up.left.and.arrow.down.right 364,300,230 arrow.up.bin
        xmark.bin 361,297,230 arrow.up.bin.fill xmark.bin.fill 300,302,256 arrow.up.circle.badge.clock
        arrow.uturn.backward.circle.badge.ellipsis arrow.uturn.left.circle.badge.ellipsis
        checkmark.circle.badge.questionmark checkmark.circle.badge.questionmark.fill checkmark.circle.badge.xmark
        checkmark.circle.badge.xmark.fill clock.badge.checkmark clock.badge.exclamationmark clock.badge.questionmark
        clock.badge.xmark gauge.medium.badge.minus gauge.medium.badge.plus
        gauge.with.dots.needle.bottom.50percent.badge.minus gauge.with.dots.needle.bottom.50percent.badge.plus
        globe.badge.chevron.backward pencil.tip.crop.circle.badge.arrow.forward pencil.tip.crop.circle.badge.minus
        pencil.tip.crop.circle.badge.plus person.crop.circle.badge person.crop.circle.badge.checkmark
        person.crop.circle.badge.clock person.crop.circle.badge.clock.fill person.crop.circle.badge.exclamationmark
        person.crop.circle.badge.exclamationmark.fill person.crop.circle.badge.fill person.crop.circle.badge.minus
        person.crop.circle.badge.moon person.crop.circle.badge.moon.fill person.crop.circle.badge.plus
        person.crop.circle.badge.questionmark person.crop.circle.badge.questionmark.fill person.crop.circle.badge.xmark
        person.crop.circle.fill.badge.checkmark person.crop.circle.fill.badge.minus person.crop.circle.fill.badge.plus
        person.crop.circle.fill.badge.xmark 303,239,239 arrow.up.left.and.down.right.and.arrow.up.right.and.down.left
        300,236,233 arrow.uturn.backward arrow.uturn.forward arrow.uturn.left arrow.uturn.right 297,233,237
        arrow.uturn.down arrow.uturn.up 317,270,229 arrowshape.backward arrowshape.forward arrowshape.left
        arrowshape.right arrowshape.turn.up.backward arrowshape.turn.up.forward arrowshape.turn.up.left
        arrowshape.turn.up.right 389,332,231 arrowshape.bounce.forward arrowshape.bounce.right 381,332,229
        arrowshape.turn.up.backward.2 arrowshape.turn.up.left.2 317,318,253 arrowshape.turn.up.backward.badge.clock
        363,306,229 arrowshape.zigzag.forward arrowshape.zigzag.right 261,204,199 arrowtriangle.backward
        arrowtriangle.forward arrowtriangle.left arrowtriangle.right 250,199,204 arrowtriangle.down arrowtriangle.up
        424,379,261 arrowtriangle.left.and.line.vertical.and.arrowtriangle.right 424,341,261
        arrowtriangle.right.and.line.vertical.and.arrowtriangle.left 286,223,258 asterisk 304,259,266 at 304,321,268
        at.badge.minus at.badge.plus 315,284,301 atom 250,187,232 australsign 388,325,208 auto.headlight.high.beam
        automatic.headlight.high.beam headlight.high.beam 390,326,219 auto.headlight.low.beam
        automatic.headlight.low.beam headlight.low.beam 300,255,261 autostartstop 206,143,293 av.remote 291,232,271
        axel.2 axle.2 269,206,314 backpack 379,344,196 backward forward 257,193,206 backward.end forward.end 429,365,206
        backward.end.alt forward.end.alt 469,405,204 backward.end.alt.fill forward.end.alt.fill 297,234,204
        backward.end.fill forward.end.fill 308,233,206 backward.frame forward.frame 330,273,204 backward.frame.fill
        forward.frame.fill 348,301,244 badge.plus.radiowaves.forward badge.plus.radiowaves.right 286,222,256 bag
        286,275,279 bag.badge.minus bag.badge.plus bag.badge.questionmark 286,285,279 bag.fill.badge.minus
        bag.fill.badge.plus bag.fill.badge.questionmark 214,150,280 bahtsign 225,161,340 balloon 304,240,342 balloon.2
        317,274,274 bandage 314,271,271 bandage.fill 394,330,207 banknote 306,243,192 barcode 308,245,245
        barcode.viewfinder camera.viewfinder creditcard.viewfinder doc.viewfinder document.viewfinder
        dot.circle.viewfinder dot.viewfinder ellipsis.viewfinder faceid key.viewfinder location.fill.viewfinder
        location.viewfinder person.fill.viewfinder plus.viewfinder qrcode.viewfinder text.viewfinder vial.viewfinder
        viewfinder 420,360,188 baseball.diamond.bases 356,293,269 basket 395,331,198 bathtub 384,320,197 bathtub.fill
        434,370,169 battery.0 battery.0percent battery.100 battery.100percent battery.25 battery.25percent battery.50
        battery.50percent battery.75 battery.75percent 434,370,176 battery.100.bolt battery.100percent.bolt 358,295,273
        batteryblock.slash minus.plus.batteryblock.slash rectangle.slash rectangle.split.2x1.slash 310,264,299
        beach.umbrella 370,306,243 beats.earphones 458,394,203 beats.fit.pro beats.fitpro 440,395,212
        beats.fit.pro.chargingcase beats.fitpro.chargingcase 269,211,221 beats.fit.pro.left beats.fit.pro.right
        beats.fitpro.left beats.fitpro.right 313,249,264 beats.headphones 389,326,260 beats.powerbeats 406,342,230
        beats.powerbeats.pro beats.powerbeatspro 313,250,248 beats.powerbeats.pro.chargingcase
        beats.powerbeatspro.chargingcase 235,171,242 beats.powerbeats.pro.left beats.powerbeats.pro.right
        beats.powerbeatspro.left beats.powerbeatspro.right 422,358,254 beats.powerbeats3 279,222,205
        beats.studiobud.left beats.studiobud.right beats.studiobuds.left beats.studiobuds.right 489,426,195
        beats.studiobuds 365,320,226 beats.studiobuds.chargingcase 365,320,230 beats.studiobuds.chargingcase.fill
        380,317,211 bed.double 289,236,258 bell 289,259,275 bell.and.waveform bell.badge.waveform 289,259,280
        bell.and.waveform.fill bell.badge.waveform.fill 491,446,258 bell.and.waves.left.and.right 491,446,263
        bell.and.waves.left.and.right.fill 289,236,259 bell.badge 289,236,264 bell.badge.fill 289,236,263 bell.fill
        289,246,258 bell.slash 289,246,263 bell.slash.fill 469,405,251 bicycle 383,319,237 binoculars 357,301,338 bird
        352,288,284 birthday.cake 214,150,283 bitcoinsign 330,265,255 blinds.horizontal.closed blinds.horizontal.open
        blinds.vertical.closed roman.shade.closed roman.shade.open 330,265,257 blinds.vertical.open 212,149,179 bold
        543,479,223 bold.italic.underline 398,334,223 bold.underline 246,176,290 bolt 246,234,290 bolt.badge.a
        bolt.badge.automatic bolt.badge.clock 360,296,232 bolt.car car 396,358,154 bolt.horizontal 299,208,252
        bolt.shield checkerboard.shield firewall shield 299,204,248 bolt.shield.fill firewall.fill shield.fill
        246,210,290 bolt.slash 249,210,290 bolt.slash.fill 234,245,290 bolt.trianglebadge.exclamationmark 246,245,290
        bolt.trianglebadge.exclamationmark.fill 326,281,254 bonjour 341,278,232 book 352,288,229 book.fill 261,168,268
        bookmark 261,242,268 bookmark.slash 373,311,279 books.vertical 363,300,278 books.vertical.fill 428,364,267
        box.truck truck.box 428,395,296 box.truck.badge.clock truck.box.badge.clock 428,395,292
        box.truck.badge.clock.fill truck.box.badge.clock.fill 428,364,263 box.truck.fill truck.box.fill 374,329,276
        brain 336,272,326 brain.head.profile 356,292,282 brazilianrealsign 353,289,242 briefcase case cross.case
        latch.2.case suitcase 339,276,259 bubble.left bubble.right captions.bubble character.bubble checkmark.bubble
        ellipsis.bubble ellipsis.vertical.bubble exclamationmark.bubble info.bubble phone.bubble plus.bubble
        questionmark.bubble quote.bubble rectangle.3.group.bubble speaker.wave.2.bubble star.bubble text.bubble
        video.bubble 423,359,286 bubble.left.and.bubble.right bubble.left.and.exclamationmark.bubble.right 417,353,285
        bubble.left.and.bubble.right.fill bubble.left.and.exclamationmark.bubble.right.fill 339,276,260
        bubble.middle.bottom bubble.middle.top 328,265,255 bubble.right.fill 328,264,255 bubbles.and.sparkles
        263,199,266 building 358,294,266 building.2 333,269,261 building.columns 254,190,266 building.fill 375,324,306
        burst 365,314,297 burst.fill 342,278,292 bus 330,266,302 bus.doubledecker 325,261,303 bus.doubledecker.fill
        337,273,289 bus.fill 366,302,230 button.roundedbottom.horizontal button.roundedtop.horizontal
        rectangle.roundedbottom rectangle.roundedtop 267,203,286 cabinet 267,203,292 cabinet.fill 145,81,285
        cable.connector 373,309,89 cable.connector.horizontal 324,260,305 cablecar 313,249,230 calendar note pad.header
        text.pad.header 313,303,254 calendar.badge.clock calendar.badge.exclamationmark calendar.badge.minus
        calendar.badge.plus note.text.badge.plus text.pad.header.badge.plus 366,311,230 calendar.day.timeline.leading
        calendar.day.timeline.left calendar.day.timeline.right calendar.day.timeline.trailing 371,369,262
        camera.badge.ellipsis camera.fill.badge.ellipsis 320,276,262 camera.filters 334,293,271 camera.macro 388,324,262
        camera.on.rectangle pip 371,307,285 camera.shutter.button 214,151,249 candybarphone 314,263,262 capslock
        373,328,245 capsule inset.filled.capsule 288,224,303 capsule.portrait inset.filled.capsule.portrait 463,399,232
        car.2 342,290,294 car.ferry 307,244,300 car.front.waves.up car.rear.waves.up 317,266,277 car.rear.and.tire.marks
        317,282,276 car.rear.and.tire.marks.slash 424,364,187 car.rear.road.lane road.lanes snowflake.road.lane
        steeringwheel.road.lane 507,443,203 car.side car.side.air.circulate car.side.air.fresh car.side.arrowtriangle.up
        car.side.front.open suv.side suv.side.air.circulate suv.side.air.fresh suv.side.arrowtriangle.up
        suv.side.front.open 507,443,196 car.side.air.circulate.fill car.side.arrowtriangle.up.fill car.side.fill
        507,443,198 car.side.air.fresh.fill car.side.front.open.fill 507,443,257 car.side.and.exclamationmark
        suv.side.and.exclamationmark 507,443,253 car.side.and.exclamationmark.fill suv.side.and.exclamationmark.fill
        507,443,262 car.side.arrowtriangle.down car.side.arrowtriangle.up.arrowtriangle.down suv.side.arrowtriangle.down
        suv.side.arrowtriangle.up.arrowtriangle.down 524,460,203 car.side.rear.open 524,460,196 car.side.rear.open.fill
        321,292,323 car.top.door.front.left.and.front.right.and.rear.left.and.rear.right.open
        car.top.door.front.left.and.front.right.and.rear.left.open
        car.top.door.front.left.and.front.right.and.rear.right.open car.top.door.front.left.and.front.right.open
        car.top.door.front.left.and.rear.left.and.rear.right.open car.top.door.front.left.and.rear.right.open
        car.top.door.front.right.and.rear.left.and.rear.right.open car.top.door.front.right.and.rear.left.open
        car.top.door.rear.left.and.rear.right.open 321,236,323 car.top.door.front.left.and.rear.left.open
        car.top.door.front.left.open car.top.door.front.right.and.rear.right.open car.top.door.front.right.open
        car.top.door.rear.left.open car.top.door.rear.right.open 462,398,250 car.top.lane.dashed.arrowtriangle.inward
        316,305,272 car.top.lane.dashed.badge.steeringwheel 318,275,253 car.top.lane.dashed.departure.left
        car.top.lane.dashed.departure.right 236,172,342 car.top.radiowaves.front 236,172,338 car.top.radiowaves.rear
        308,245,324 car.top.radiowaves.rear.left car.top.radiowaves.rear.right 381,318,324
        car.top.radiowaves.rear.left.and.rear.right 364,300,236 carbon.dioxide.cloud carbon.monoxide.cloud 345,295,294
        carrot 346,288,246 cart 346,337,266 cart.badge.minus cart.badge.plus cart.badge.questionmark 346,337,268
        cart.fill.badge.minus cart.fill.badge.plus cart.fill.badge.questionmark 243,180,280 cedisign 401,337,217
        cellularbars 212,148,232 centsign 244,181,271 chair 312,249,219 chair.lounge 450,386,319 chandelier 216,152,185
        character textformat.size.larger 313,249,260 character.cursor.ibeam 315,251,170 character.phonetic 243,179,257
        character.sutton 371,307,230 character.textbox 381,318,235 chart.bar 378,314,234 chart.bar.fill 324,261,216
        chart.bar.xaxis 332,269,231 chart.dots.scatter chart.line.downtrend.xyaxis chart.line.flattrend.xyaxis
        chart.line.uptrend.xyaxis chart.xyaxis.line 344,280,252 checklist 279,215,214 checkmark 300,315,255
        checkmark.circle.trianglebadge.exclamationmark 329,292,292 checkmark.seal seal xmark.seal 304,208,252
        checkmark.shield exclamationmark.shield lock.shield xmark.shield 304,204,248 checkmark.shield.fill
        exclamationmark.shield.fill lock.shield.fill xmark.shield.fill 186,122,217 chevron.backward chevron.forward
        chevron.left chevron.right 298,234,217 chevron.backward.2 chevron.forward.2 chevron.left.2 chevron.right.2
        208,144,217 chevron.backward.to.line chevron.forward.to.line chevron.left.to.line chevron.right.to.line
        287,223,62 chevron.compact.down chevron.compact.up 126,62,223 chevron.compact.left chevron.compact.right
        281,217,122 chevron.down chevron.up control 414,350,239 chevron.left.forwardslash.chevron.right 256,192,221
        chevron.up.chevron.down 414,350,255 circle.and.line.horizontal 372,328,146 circle.grid.2x1 310,246,237
        circle.grid.2x2 321,257,245 circle.grid.3x3 lock.open 317,253,242 circle.grid.3x3.fill 335,291,296
        circle.grid.cross 312,267,248 circle.hexagongrid circle.hexagonpath 303,258,239 circle.hexagongrid.fill
        304,259,240 circle.hexagonpath.fill 236,192,192 circlebadge 304,259,192 circlebadge.2 312,268,192
        circlebadge.2.fill 294,230,230 clear die.face.1 die.face.2 die.face.3 die.face.4 die.face.5 die.face.6
        dot.squareshape hand.raised.app mosaic qrcode square squareshape 274,210,303 clipboard list.bullet.clipboard
        list.clipboard 348,308,255 clock.arrow.2.circlepath clock.arrow.trianglehead.2.counterclockwise.rotate.90
        324,282,255 clock.arrow.circlepath clock.arrow.trianglehead.counterclockwise.rotate.90
        dollarsign.arrow.circlepath dollarsign.arrow.trianglehead.counterclockwise.rotate.90
        exclamationmark.arrow.circlepath exclamationmark.arrow.trianglehead.counterclockwise.rotate.90
        lock.open.rotation lock.rotation 300,268,258 clock.badge 337,299,198 cloud 317,285,300 cloud.bolt 317,285,288
        cloud.drizzle cloud.heavyrain cloud.rain 317,285,277 cloud.fog 317,285,291 cloud.hail 338,331,219 cloud.moon
        334,331,324 cloud.moon.bolt 334,328,318 cloud.moon.bolt.fill 338,327,212 cloud.moon.fill 334,331,318
        cloud.moon.rain 334,328,311 cloud.moon.rain.fill 317,285,307 cloud.sleet 317,285,299 cloud.snow 363,363,253
        cloud.sun 363,363,358 cloud.sun.bolt 363,363,351 cloud.sun.rain 243,180,295 coloncurrencysign 344,293,293 comb
        300,236,236 command minus.forwardslash.plus plus.forwardslash.minus 251,187,287 compass.drawing 239,175,274
        computermouse 302,252,272 cone 284,220,332 contact.sensor 311,246,286 contextualmenu.and.cursorarrow
        contextualmenu.and.pointer.arrow 365,302,246 cooktop 315,251,250 cpu 358,294,214 creditcard giftcard 358,317,226
        creditcard.and.123 creditcard.and.numbers 358,355,214 creditcard.trianglebadge.exclamationmark 338,274,273 crop
        308,245,315 crop.rotate 332,268,268 cross 324,260,260 cross.fill 235,171,299 cross.vial 384,321,244 crown
        243,180,227 cruzeirosign 316,252,276 cube cube.transparent shippingbox 317,254,272 cube.fill shippingbox.fill
        317,254,271 cube.transparent.fill 388,325,243 cup.and.saucer 296,233,258 curlybraces 207,146,259 cursorarrow
        pointer.arrow 328,264,280 cursorarrow.and.square.on.square.dashed pointer.arrow.and.square.on.square.dashed
        300,255,258 cursorarrow.click pointer.arrow.click 301,255,290 cursorarrow.click.badge.clock
        pointer.arrow.click.badge.clock 306,248,259 cursorarrow.motionlines pointer.arrow.motionlines 322,278,258
        cursorarrow.motionlines.click pointer.arrow.motionlines.click 316,271,263 cursorarrow.rays pointer.arrow.rays
        379,315,265 curtains.closed curtains.open 279,215,263 cylinder 354,290,215 decrease.indent 196,132,233
        decrease.quotelevel 254,212,305 dehumidifier 328,271,230 delete.backward delete.forward delete.left delete.right
        300,255,257 deskclock 362,298,252 desktopcomputer display lock.desktopcomputer lock.display
        lock.open.desktopcomputer lock.open.display play.desktopcomputer play.display 362,298,290
        desktopcomputer.and.arrow.down display.and.arrow.down 362,360,252 desktopcomputer.trianglebadge.exclamationmark
        display.trianglebadge.exclamationmark 321,257,303 deskview 346,302,262 dial.high dial.low dial.medium
        328,264,262 dice h.square.on.square h.square.on.square.fill hand.raised.square.on.square
        hand.raised.square.on.square.fill j.square.on.square j.square.on.square.fill plus.square.fill.on.square.fill
        plus.square.on.square r.square.on.square r.square.on.square.fill slider.horizontal.2.square.on.square
        sparkles.square.filled.on.square square.fill.on.square.fill square.filled.on.square square.on.square
        square.on.square.dashed square.on.square.intersection.dashed star.square.on.square star.square.on.square.fill
        344,282,253 digitalcrown.arrow.clockwise digitalcrown.arrow.counterclockwise 341,279,253
        digitalcrown.arrow.clockwise.fill digitalcrown.arrow.counterclockwise.fill 316,253,282
        digitalcrown.horizontal.arrow.clockwise digitalcrown.horizontal.arrow.counterclockwise 316,253,279
        digitalcrown.horizontal.arrow.clockwise.fill digitalcrown.horizontal.arrow.counterclockwise.fill 316,253,291
        digitalcrown.horizontal.press 355,291,253 digitalcrown.press 312,249,82 directcurrent 281,237,273 dishwasher
        466,402,252 display.2 317,253,290 distribute.horizontal.center 384,320,290 distribute.horizontal.left
        distribute.horizontal.right 363,299,298 distribute.vertical.bottom distribute.vertical.top 368,304,263
        distribute.vertical.center 270,206,184 divide 274,264,292 doc.badge.arrow.up doc.badge.ellipsis doc.badge.plus
        document.badge.arrow.up document.badge.ellipsis document.badge.plus 274,274,292 doc.badge.arrow.up.fill
        doc.fill.badge.ellipsis doc.fill.badge.plus document.badge.arrow.up.fill document.badge.ellipsis.fill
        document.badge.plus.fill 274,265,293 doc.badge.gearshape document.badge.gearshape 274,275,293
        doc.badge.gearshape.fill document.badge.gearshape.fill 274,232,291 doc.text.magnifyingglass
        text.page.badge.magnifyingglass 274,210,280 doc.zipper zipper.page 221,157,282 dollarsign 232,168,244 dongsign
        369,306,265 door.french.closed door.french.open door.garage.closed door.garage.open
        door.sliding.left.hand.closed door.sliding.left.hand.open door.sliding.right.hand.closed
        door.sliding.right.hand.open 369,367,265 door.garage.closed.trianglebadge.exclamationmark
        door.garage.open.trianglebadge.exclamationmark 429,365,265 door.garage.double.bay.closed
        door.garage.double.bay.open 429,426,265 door.garage.double.bay.closed.trianglebadge.exclamationmark
        door.garage.double.bay.open.trianglebadge.exclamationmark 254,190,265 door.left.hand.closed door.left.hand.open
        door.right.hand.closed door.right.hand.open 309,266,270 dot.circle.and.cursorarrow dot.circle.and.pointer.arrow
        374,338,283 dot.circle.and.hand.point.up.left.fill 248,204,247 dot.radiowaves.forward dot.radiowaves.right
        370,326,227 dot.radiowaves.left.and.right 252,189,189 dot.radiowaves.up.forward 358,295,306
        dots.and.line.vertical.and.cursorarrow.rectangle dots.and.line.vertical.and.pointer.arrow.rectangle 337,273,273
        dpad 218,173,253 drop 231,214,284 drop.degreesign 231,229,284 drop.degreesign.slash 338,275,203
        drop.keypad.rectangle 313,262,238 drop.triangle exclamationmark.triangle hazardsign inset.filled.triangle
        triangle 281,234,275 dryer 380,316,185 dumbbell 246,192,266 ear hearingdevice.ear 246,222,288 ear.and.waveform
        ear.badge.waveform 246,240,274 ear.badge.checkmark 246,247,271 ear.trianglebadge.exclamationmark 404,340,226
        earbuds 362,298,198 earbuds.case 304,241,233 eject 301,238,231 eject.fill 280,236,50 ellipsis 375,311,258
        ellipsis.curlybraces 334,271,175 ellipsis.rectangle 424,360,228 engine.combustion 419,355,228
        engine.combustion.fill 239,204,262 entry.lever.keypad 239,236,262
        entry.lever.keypad.trianglebadge.exclamationmark 254,235,262
        entry.lever.keypad.trianglebadge.exclamationmark.fill 340,276,215 envelope 340,276,283
        envelope.and.arrow.trianglehead.branch envelope.arrow.triangle.branch envelope.open.fill 340,299,238
        envelope.badge 340,322,242 envelope.badge.shield.half.filled 340,276,286 envelope.open 340,330,310
        envelope.open.badge.clock 238,174,101 equal 307,257,257 eraser 304,254,254 eraser.fill 381,328,257
        eraser.line.dashed 381,328,254 eraser.line.dashed.fill 296,232,230 esim 279,215,228 eurosign 99,36,238
        exclamationmark 192,128,238 exclamationmark.2 284,220,238 exclamationmark.3 273,171,245 exclamationmark.lock
        lock 321,257,247 exclamationmark.octagon octagon xmark.octagon 266,202,238 exclamationmark.questionmark
        326,282,278 exclamationmark.transmission fluid.transmission gear thermometer.transmission transmission
        359,295,213 externaldrive internaldrive opticaldiscdrive 359,340,234 externaldrive.badge.checkmark
        externaldrive.badge.exclamationmark externaldrive.badge.minus externaldrive.badge.person.crop
        externaldrive.badge.plus externaldrive.badge.questionmark externaldrive.badge.xmark 359,360,226
        externaldrive.badge.icloud 359,357,234 externaldrive.badge.timemachine 359,336,216 externaldrive.badge.wifi
        329,265,278 externaldrive.connected.to.line.below 321,257,276 externaldrive.connected.to.line.below.fill
        351,288,209 externaldrive.fill internaldrive.fill opticaldiscdrive.fill 352,336,232
        externaldrive.fill.badge.checkmark externaldrive.fill.badge.exclamationmark externaldrive.fill.badge.minus
        externaldrive.fill.badge.person.crop externaldrive.fill.badge.plus externaldrive.fill.badge.questionmark
        externaldrive.fill.badge.xmark 352,360,224 externaldrive.fill.badge.icloud 352,353,232
        externaldrive.fill.badge.timemachine 352,332,214 externaldrive.fill.badge.wifi 352,324,211
        externaldrive.fill.trianglebadge.exclamationmark 359,331,213 externaldrive.trianglebadge.exclamationmark
        393,342,214 eye 393,339,212 eye.fill 393,342,230 eye.slash 393,339,230 eye.slash.fill 393,389,214
        eye.trianglebadge.exclamationmark 303,274,225 eyebrow 318,268,266 eyedropper 439,394,156 eyeglasses 337,292,228
        eyes 335,290,224 eyes.inverse 221,157,216 f.cursive 427,382,192 facemask 333,269,269 fan fanblades 396,369,303
        fan.and.light.ceiling fan.ceiling 317,253,291 fan.desk 263,200,291 fan.floor 321,257,307 fan.oscillation
        346,282,269 faxmachine printer 330,274,311 ferry 330,274,308 ferry.fill 377,314,238 fibrechannel
        line.horizontal.star.fill.line.horizontal 440,378,279 figure.2.and.child.holdinghands 376,314,279
        figure.2.arms.open 343,281,288 figure.american.football 308,247,279 figure.and.child.holdinghands 306,248,301
        figure.archery 232,171,279 figure.arms.open 338,278,300 figure.australian.football 326,265,317 figure.badminton
        362,299,300 figure.barre 281,220,306 figure.baseball 331,269,289 figure.basketball 317,255,287 figure.bowling
        309,247,301 figure.boxing 326,262,352 figure.climbing 282,219,304 figure.cooldown 439,378,133
        figure.core.training 244,182,317 figure.cricket 252,197,293 figure.cross.training 376,312,230 figure.curling
        224,167,315 figure.dance 370,306,280 figure.disc.sports 398,338,300 figure.dress.line.vertical.figure
        figure.stand.dress.line.vertical.figure 232,174,304 figure.elliptical 342,286,239 figure.equestrian.sports
        306,252,250 figure.fall 270,208,304 figure.fencing 367,305,254 figure.fishing 332,271,255 figure.flexibility
        241,181,337 figure.golf 332,270,229 figure.gymnastics 299,238,267 figure.hand.cycling 408,344,268
        figure.handball 248,194,309 figure.highintensity.intervaltraining 262,201,314 figure.hiking 384,320,237
        figure.hockey 365,301,284 figure.hunting 262,201,293 figure.indoor.cycle 298,234,223 figure.indoor.rowing
        figure.rower 312,252,286 figure.indoor.soccer figure.soccer 232,168,340 figure.jumprope 305,243,297
        figure.kickboxing 309,245,326 figure.lacrosse 287,225,299 figure.martial.arts 329,268,231 figure.mind.and.body
        294,234,286 figure.mixed.cardio 360,296,223 figure.open.water.swim 380,317,240 figure.outdoor.cycle 306,244,294
        figure.pickleball 405,343,213 figure.pilates 365,302,302 figure.play 360,296,183 figure.pool.swim 381,317,247
        figure.racquetball 266,204,274 figure.roll 260,196,259 figure.roll.runningpace 351,288,194 figure.rolling
        391,328,284 figure.rugby 273,213,276 figure.run 283,219,290 figure.run.square.stack figure.run.square.stack.fill
        lock.square.stack lock.square.stack.fill person.2.crop.square.stack person.2.crop.square.stack.fill
        play.square.stack play.square.stack.fill square.stack 364,302,294 figure.sailing 272,210,308
        figure.seated.seatbelt 402,340,308 figure.seated.seatbelt.and.airbag.off figure.seated.seatbelt.and.airbag.on
        312,251,254 figure.seated.side.air.lower figure.seated.side.air.windshield
        figure.seated.side.left.air.distribution.lower figure.seated.side.left.air.distribution.upper 304,242,263
        figure.seated.side.air.upper figure.seated.side.left.air.distribution.middle 322,261,262
        figure.seated.side.air.upper.and.lower figure.seated.side.left.air.distribution.middle.and.lower 303,242,256
        figure.seated.side.airbag.off figure.seated.side.airbag.on figure.seated.side.left.airbag.off
        figure.seated.side.left.airbag.on 391,330,256 figure.seated.side.airbag.off.2 figure.seated.side.airbag.on.2
        figure.seated.side.left.airbag.off.2 figure.seated.side.left.airbag.on.2 335,273,254
        figure.seated.side.left.windshield.front.and.heat.waves figure.seated.side.windshield.front.and.heat.waves
        301,239,312 figure.skateboarding figure.skating 351,288,265 figure.skiing.crosscountry 335,272,309
        figure.skiing.downhill 338,276,248 figure.snowboarding 372,311,279 figure.socialdance 298,236,295
        figure.softball 336,274,322 figure.squash 270,210,307 figure.stair.stepper 299,235,325 figure.stairs 182,118,278
        figure.stand 442,378,252 figure.stand.line.dotted.figure.stand 283,220,307 figure.step.training 280,217,272
        figure.strengthtraining.functional 362,298,304 figure.strengthtraining.traditional 360,298,303 figure.surfing
        348,284,274 figure.table.tennis 276,214,298 figure.taichi 308,244,300 figure.tennis 312,249,314
        figure.track.and.field 273,211,318 figure.volleyball 232,176,282 figure.walk 307,252,282 figure.walk.arrival
        310,246,282 figure.walk.departure 361,297,282 figure.walk.motion 360,296,212 figure.water.fitness 360,296,234
        figure.waterpolo 195,132,278 figure.wave 333,271,224 figure.wrestling 322,260,278 figure.yoga 358,295,239
        filemenu.and.cursorarrow filemenu.and.pointer.arrow 327,263,276 film.stack 350,286,251 fireplace 416,355,292
        fish 411,350,286 fish.fill 288,222,245 flag 510,451,260 flag.2.crossed flag.and.flag.filled.crossed
        flag.checkered.2.crossed flag.filled.and.flag.crossed flag.pattern.checkered.2.crossed 288,275,245
        flag.badge.ellipsis 288,238,270 flag.slash 253,208,270 flame 190,126,280 flashlight.off.fill flashlight.on.fill
        303,240,275 fleuron 239,175,258 flipphone 247,184,228 florinsign 332,269,293 flowchart 266,202,186 fn
        348,284,229 folder questionmark.folder 348,337,234 folder.badge.gearshape folder.fill.badge.gearshape
        348,336,233 folder.badge.minus folder.badge.person.crop folder.badge.plus folder.badge.questionmark
        folder.fill.badge.minus folder.fill.badge.person.crop folder.fill.badge.plus folder.fill.badge.questionmark
        square.grid.3x1.folder.badge.plus square.grid.3x1.folder.fill.badge.plus 236,173,290 fork.knife 371,328,257
        fossil.shell 226,162,227 francsign 452,410,251 frying.pan 450,406,247 frying.pan.fill 328,264,279 fuelpump
        315,251,279 fuelpump.fill 397,334,185 function 338,274,185 fx 425,361,226 gamecontroller 326,324,278
        gear.badge.checkmark gear.badge.questionmark gear.badge.xmark 312,268,267 gearshape 388,343,272 gearshape.2
        306,261,261 gearshape.fill 304,240,262 gift 288,244,282 globe.desk 429,378,228 glowplug 404,340,305
        graduationcap 399,335,302 graduationcap.fill 236,172,166 greaterthan lessthan 272,208,288 greetingcard menucard
        264,200,286 greetingcard.fill menucard.fill 306,242,237 grid 245,181,280 guaranisign 384,324,266 guitars
        364,311,304 hammer 324,292,255 hand.draw 315,282,240 hand.draw.fill 249,204,263 hand.point.down hand.point.up
        242,197,254 hand.point.down.fill hand.point.up.fill 324,276,214 hand.point.left hand.point.right 315,267,207
        hand.point.left.fill hand.point.right.fill 269,224,323 hand.point.up.braille 269,224,318
        hand.point.up.braille.fill 263,234,255 hand.point.up.left 255,224,240 hand.point.up.left.fill 303,204,272
        hand.raised 303,199,267 hand.raised.fill 303,232,272 hand.raised.fingers.spread 307,216,267
        hand.raised.fingers.spread.fill 303,250,278 hand.raised.slash 303,246,272 hand.raised.slash.fill 282,250,290
        hand.tap 285,252,283 hand.tap.fill 299,255,272 hand.thumbsdown hand.thumbsup 299,246,256 hand.thumbsdown.fill
        hand.thumbsup.fill 285,251,256 hand.wave 282,244,249 hand.wave.fill 322,265,266 handbag 352,296,334
        hands.and.sparkles hands.sparkles 360,302,334 hands.and.sparkles.fill hands.sparkles.fill 382,346,316 hands.clap
        390,351,315 hands.clap.fill 451,387,281 hare 438,374,270 hare.fill 429,365,212 headlight.daytime 393,329,236
        headlight.fog taillight.fog 318,254,265 headphones 342,278,267 hearingdevice.and.signal.meter 256,192,266
        hearingdevice.ear.fill 312,248,230 heart suit.heart 312,261,248 heart.slash 407,368,193 heat.element.windshield
        info.windshield 349,304,304 helm scope 317,254,275 hexagon 437,373,166 hifireceiver videoprojector.fill
        255,192,259 hifispeaker 350,286,289 hifispeaker.2 367,304,292 hifispeaker.and.appletv 367,303,292
        hifispeaker.and.homepod 392,328,285 hifispeaker.and.homepod.mini hifispeaker.and.homepodmini 323,259,267
        highlighter 302,257,196 hockey.puck 362,298,264 homekit house music.note.house 265,201,257 homepod 364,300,292
        homepod.2 366,303,292 homepod.and.appletv 392,328,295 homepod.and.homepod.mini homepod.and.homepodmini
        310,246,225 homepod.mini homepodmini 390,327,272 homepod.mini.2 homepodmini.2 386,323,292
        homepod.mini.and.appletv homepodmini.and.appletv 210,146,230 hourglass 210,210,273 hourglass.badge.plus
        462,404,275 house.and.flag 575,518,218 house.lodge 238,174,230 hryvniasign 294,231,243 humidifier 266,202,289
        humidifier.and.droplets 333,270,218 humidity 204,159,261 hurricane tropicalstorm 359,314,280
        icloud.and.arrow.down 359,314,269 icloud.and.arrow.up 359,314,253 icloud.slash 353,289,215 increase.indent
        320,259,233 increase.quotelevel 218,154,235 indianrupeesign 371,326,149 infinity 165,101,194 info 359,348,254
        inset.filled.center.rectangle.badge.plus macwindow.badge.plus menubar.dock.rectangle.badge.record
        person.crop.rectangle.badge.plus rectangle.badge.checkmark rectangle.badge.minus rectangle.badge.person.crop
        rectangle.badge.plus rectangle.badge.xmark rectangle.center.inset.filled.badge.plus
        rectangle.dashed.badge.record 367,322,243 inset.filled.oval oval 275,230,299 inset.filled.oval.portrait
        oval.portrait 359,350,230 inset.filled.rectangle.and.person.filled rectangle.inset.filled.and.person.filled
        375,311,253 inset.filled.rectangle.on.rectangle lock.rectangle.on.rectangle macwindow.on.rectangle
        photo.fill.on.rectangle.fill photo.on.rectangle play.rectangle.on.rectangle
        plus.rectangle.fill.on.rectangle.fill plus.rectangle.on.rectangle rectangle.fill.on.rectangle.fill
        rectangle.inset.filled.on.rectangle rectangle.on.rectangle 273,246,282 ipad.and.arrow.forward 382,318,230
        ipad.and.iphone ipad.landscape.and.iphone 382,318,285 ipad.and.iphone.slash ipad.landscape.and.iphone.slash
        273,262,298 ipad.badge.play ipad.gen1.badge.play ipad.gen2.badge.play 359,337,258 ipad.gen1.landscape.badge.play
        ipad.gen2.landscape.badge.play ipad.landscape.badge.play 256,198,265 iphone.and.arrow.forward 329,265,161
        iphone.gen1.landscape iphone.gen2.landscape ipod.touch.landscape ipodtouch.landscape 444,400,265
        iphone.gen1.radiowaves.left.and.right iphone.gen2.radiowaves.left.and.right
        iphone.gen3.radiowaves.left.and.right iphone.radiowaves.left.and.right 256,228,265 iphone.gen1.slash
        iphone.gen2.slash iphone.gen3.slash iphone.slash ipod.touch.slash ipodtouch.slash 232,169,249 ipod 197,133,265
        ipod.shuffle.gen1 ipod.shuffle.gen3 ipodshuffle.gen1 ipodshuffle.gen3 277,213,166 ipod.shuffle.gen2
        ipodshuffle.gen2 238,174,164 ipod.shuffle.gen4 ipodshuffle.gen4 193,130,179 italic 249,185,330 ivfluid.bag
        198,135,185 k 231,167,313 key 223,160,309 key.fill 375,313,167 key.horizontal 372,309,160 key.horizontal.fill
        344,280,319 key.radiowaves.forward 336,273,318 key.radiowaves.forward.fill 378,315,198 keyboard 378,373,221
        keyboard.badge.ellipsis 378,353,226 keyboard.badge.eye 388,353,226 keyboard.badge.eye.fill 378,315,265
        keyboard.chevron.compact.down 466,404,198 keyboard.chevron.compact.left 237,173,229 kipsign 442,379,207 kph
        347,302,230 l.button.roundedbottom.horizontal l.rectangle.roundedbottom l1.button.roundedbottom.horizontal
        l1.rectangle.roundedbottom l2.button.roundedtop.horizontal l2.rectangle.roundedtop
        lb.button.roundedbottom.horizontal lb.rectangle.roundedbottom lt.button.roundedtop.horizontal
        lt.rectangle.roundedtop r.button.roundedbottom.horizontal r.rectangle.roundedbottom
        r1.button.roundedbottom.horizontal r1.rectangle.roundedbottom r2.button.roundedtop.horizontal
        r2.rectangle.roundedtop rb.button.roundedbottom.horizontal rb.rectangle.roundedbottom
        rt.button.roundedtop.horizontal rt.rectangle.roundedtop zl.button.roundedtop.horizontal zl.rectangle.roundedtop
        zr.button.roundedtop.horizontal zr.rectangle.roundedtop 302,258,222 l.joystick r.joystick 300,256,218
        l.joystick.fill r.joystick.fill 302,258,284 l.joystick.press.down r.joystick.press.down 362,317,350
        l.joystick.tilt.down l.joystick.tilt.up r.joystick.tilt.down r.joystick.tilt.up 362,350,317 l.joystick.tilt.left
        l.joystick.tilt.right r.joystick.tilt.left r.joystick.tilt.right 347,283,297 ladybug 305,242,296 lamp.ceiling
        300,236,291 lamp.ceiling.fill 302,244,300 lamp.desk 295,235,296 lamp.desk.fill 255,198,307 lamp.floor
        257,202,302 lamp.table 258,194,268 lanyardcard 424,360,203 laptopcomputer lock.laptopcomputer
        lock.open.laptopcomputer play.laptopcomputer 424,360,241 laptopcomputer.and.arrow.down 424,360,258
        laptopcomputer.slash 424,380,204 laptopcomputer.trianglebadge.exclamationmark 273,208,250 larisign 302,258,252
        lasso 302,293,318 lasso.and.sparkles lasso.badge.sparkles 174,130,273 laurel.leading laurel.trailing 310,265,235
        leaf 315,270,231 leaf.fill 370,306,136 level ruler 360,296,253 light.beacon.max 324,261,235 light.beacon.min
        313,249,263 light.cylindrical.ceiling 308,244,258 light.cylindrical.ceiling.fill 359,314,168 light.max
        343,298,166 light.min 371,308,215 light.overhead.left light.overhead.right 371,307,234 light.panel 399,354,214
        light.recessed 472,408,244 light.recessed.3 352,301,284 light.ribbon 368,318,285 light.ribbon.fill 281,218,312
        light.strip.2 231,167,291 lightbulb 319,255,274 lightbulb.2 267,204,283 lightbulb.led.wide 231,227,291
        lightbulb.slash 247,183,276 lightswitch.off lightswitch.on switch.programmable 317,253,128 line.3.horizontal
        317,253,149 line.3.horizontal.decrease 255,199,199 line.diagonal 257,202,202 line.diagonal.arrow
        line.diagonal.trianglehead.up.right 350,287,224 lines.measurement.horizontal 277,213,205 lineweight 323,280,281
        link 323,302,281 link.badge.plus 234,171,227 lirasign sterlingsign 366,303,215 list.and.film 316,252,183
        list.bullet 303,239,231 list.bullet.below.rectangle 378,314,183 list.bullet.indent 316,252,176 list.dash
        316,252,211 list.number 316,253,203 list.star 316,252,194 list.triangle 322,278,278 livephoto 322,313,278
        livephoto.badge.a livephoto.badge.automatic 376,320,347 lizard 374,316,339 lizard.fill 297,250,248 location
        249,198,260 location.north 222,171,306 location.north.line 321,317,245 lock.open.trianglebadge.exclamationmark
        326,262,277 lock.rectangle.stack mail.stack minus.plus.batteryblock.stack person.crop.rectangle.stack
        photo.stack rectangle.stack sparkles.rectangle.stack 321,257,272 lock.rectangle.stack.fill mail.stack.fill
        person.crop.rectangle.stack.fill photo.stack.fill rectangle.stack.fill sparkles.rectangle.stack.fill 273,236,256
        lock.slash 273,233,255 lock.trianglebadge.exclamationmark 296,257,234 loupe 424,374,266 lungs 406,354,260
        lungs.fill 441,377,209 macbook.and.ipad 412,348,205 macbook.and.iphone 322,258,295 macpro.gen1 246,182,296
        macpro.gen2 322,258,314 macpro.gen3 382,318,194 macpro.gen3.server 370,306,166 macstudio 283,219,293 magazine
        218,156,283 magicmouse 241,178,256 magsafe.batterypack 359,324,254 mail.and.text.magnifyingglass
        rectangle.and.text.magnifyingglass 232,169,236 manatsign 324,260,247 map 241,94,266 mappin 282,237,274
        mappin.and.ellipse 241,196,266 mappin.slash 301,239,284 medal 396,332,128 mediastick 331,281,281
        medical.thermometer 342,278,266 megaphone 329,284,255 memories 329,331,256 memories.badge.minus
        memories.badge.plus 332,268,217 memorychip 328,319,270 message.and.waveform message.badge.waveform 294,243,242
        metronome 255,179,268 mic microphone 329,265,268 mic.and.signal.meter microphone.and.signal.meter 255,246,268
        mic.badge.plus mic.badge.xmark microphone.badge.plus microphone.badge.xmark 255,246,266 mic.fill.badge.plus
        mic.fill.badge.xmark 255,214,268 mic.slash microphone.slash 311,266,266 microbe wand.and.rays 360,297,193
        microwave 355,291,188 microwave.fill 243,179,287 millsign 270,206,22 minus 431,367,230
        minus.plus.batteryblock.exclamationmark 398,334,277 minus.plus.batteryblock.stack.exclamationmark 412,348,193
        mirror.side.left mirror.side.right 453,389,193 mirror.side.left.and.arrow.turn.down.right
        mirror.side.right.and.arrow.turn.down.left 412,348,234 mirror.side.left.and.heat.waves
        mirror.side.right.and.heat.waves 296,252,253 moon 291,247,248 moon.fill 352,288,276 moon.haze 286,250,260
        moon.stars 286,241,285 moon.zzz 304,241,297 mount 297,234,293 mount.fill 503,452,225 mountain.2 365,333,160
        mouth 313,266,232 move.3d 487,423,207 mph 304,240,264 mug 230,169,169 multiply 306,254,260 music.mic
        music.microphone 216,152,252 music.note 319,255,252 music.note.list 352,288,249 music.quarternote.3 399,354,130
        mustache 400,355,120 mustache.fill 252,188,229 nairasign 300,287,262 network.badge.shield.half.filled
        348,284,268 newspaper 343,279,268 newspaper.fill 296,252,245 nose 296,252,242 nose.fill 288,224,244 number
        445,382,185 numbers textformat.123 302,238,181 numbersign 315,258,228 oar.2.crossed 316,252,242
        octagon.bottomhalf.filled octagon.lefthalf.filled octagon.righthalf.filled octagon.tophalf.filled 505,453,197
        oilcan 324,260,216 oven 314,250,216 oven.fill 323,275,308 paintbrush 321,272,307 paintbrush.fill 333,288,276
        paintbrush.pointed 329,284,272 paintbrush.pointed.fill 346,301,250 paintpalette 380,317,214 pano 296,253,282
        paperclip 296,301,282 paperclip.badge.ellipsis 313,262,262 paperplane 247,193,233 paragraphsign 250,186,277
        parentheses 441,396,179 parkinglight 222,158,237 parkingsign 380,323,313 party.popper 168,104,206 pause
        216,152,204 pause.fill 334,270,265 pawprint 327,263,256 pawprint.fill 306,242,248 pc 364,300,265
        pedestrian.gate.closed pedestrian.gate.open 257,202,201 pencil 302,283,274 pencil.and.outline 282,219,280
        pencil.and.ruler 280,216,280 pencil.and.ruler.fill 294,238,201 pencil.line 209,160,236 pencil.tip 335,277,267
        pentagon 322,278,267 pentagon.bottomhalf.filled pentagon.tophalf.filled 322,277,267 pentagon.lefthalf.filled
        pentagon.righthalf.filled 292,228,241 percent 282,218,232 person 412,348,232 person.2 405,411,274
        person.2.badge.gearshape 404,407,271 person.2.badge.gearshape.fill 404,341,225 person.2.fill 412,348,285
        person.2.slash 404,341,285 person.2.slash.fill 412,417,265 person.2.wave.2 404,414,262 person.2.wave.2.fill
        542,478,233 person.3 535,471,225 person.3.fill 562,499,233 person.3.sequence 555,491,225 person.3.sequence.fill
        379,331,232 person.and.arrow.left.and.arrow.right 360,296,235 person.and.background.dotted 282,279,273
        person.badge.clock person.badge.minus person.badge.plus 274,275,270 person.badge.clock.fill
        person.fill.badge.minus person.fill.badge.plus 282,259,234 person.badge.key 274,255,230 person.badge.key.fill
        279,264,274 person.badge.shield.checkmark 274,264,271 person.badge.shield.checkmark.fill 284,220,268 person.bust
        359,358,254 person.crop.rectangle.badge.plus.fill rectangle.fill.badge.checkmark rectangle.fill.badge.minus
        rectangle.fill.badge.person.crop rectangle.fill.badge.plus rectangle.fill.badge.xmark 274,210,225 person.fill
        379,331,225 person.fill.and.arrow.left.and.arrow.right 370,306,225 person.fill.checkmark 334,271,234
        person.fill.questionmark 288,225,210 person.fill.turn.left person.fill.turn.right 369,305,225 person.fill.xmark
        514,450,205 person.line.dotted.person 520,456,205 person.line.dotted.person.fill 282,287,265 person.wave.2
        274,283,262 person.wave.2.fill 404,359,204 personalhotspot 366,302,299 perspective 249,186,227 pesetasign
        250,186,227 pesosign 302,244,245 phone 302,264,250 phone.and.waveform phone.badge.waveform 294,264,248
        phone.and.waveform.fill phone.badge.waveform.fill 303,246,245 phone.arrow.down.left phone.arrow.up.right
        295,238,237 phone.arrow.down.left.fill phone.arrow.up.right.fill 286,238,282 phone.arrow.right 276,228,274
        phone.arrow.right.fill 302,260,261 phone.badge.checkmark phone.badge.plus 303,266,266 phone.connection
        295,258,258 phone.connection.fill 347,302,124 phone.down 339,295,111 phone.down.fill 540,495,180
        phone.down.waves.left.and.right 289,232,232 phone.fill 289,257,254 phone.fill.badge.checkmark
        phone.fill.badge.plus 382,322,266 photo.on.rectangle.angled rectangle.fill.on.rectangle.angled.fill
        rectangle.on.rectangle.angled 305,261,261 pill 302,259,259 pill.fill 353,302,265 pills 352,300,257 pills.fill
        293,194,291 pin 294,247,291 pin.slash 366,302,239 pipe.and.drop 160,160,230 placeholdertext.fill 225,189,212
        play restart 225,217,217 play.slash 386,322,206 playpause 439,376,204 playpause.fill 379,324,244
        playstation.logo 270,206,206 plus 348,338,242 plus.rectangle.on.folder 215,151,209 plusminus 331,267,218
        point.3.connected.trianglepath.dotted point.3.filled.connected.trianglepath.dotted 284,220,270
        point.filled.topleft.down.curvedto.point.bottomright.up point.topleft.down.curvedto.point.bottomright.up
        point.topleft.down.curvedto.point.filled.bottomright.up point.topleft.down.to.point.bottomright.curvepath
        point.topleft.down.to.point.bottomright.filled.curvepath
        point.topleft.filled.down.to.point.bottomright.curvepath 278,231,316 popcorn 274,230,316 popcorn.fill
        300,255,262 power 297,252,263 power.dotted 85,21,238 poweron 549,486,143 poweroutlet.strip 332,268,215
        poweroutlet.type.a 302,238,230 poweroutlet.type.b poweroutlet.type.d poweroutlet.type.g poweroutlet.type.i
        poweroutlet.type.m poweroutlet.type.o 329,284,266 poweroutlet.type.f 379,334,195 poweroutlet.type.j 202,139,273
        poweroutlet.type.l 387,342,175 poweroutlet.type.n 411,347,239 powerplug 411,347,232 powerplug.fill 272,228,243
        powersleep 281,217,144 projective 245,181,238 purchased 432,368,242 puzzlepiece 360,306,242
        puzzlepiece.extension 352,298,242 puzzlepiece.extension.fill 426,362,241 puzzlepiece.fill 308,262,281 pyramid
        313,266,275 pyramid.fill 200,136,238 questionmark 403,339,238 questionmark.key.filled 339,275,173 quote.closing
        quote.opening 371,312,233 quotelevel 358,295,287 radio 316,271,271 rays 416,372,163 recordingtape 399,335,286
        rectangle.2.swap 416,352,227 rectangle.3.group 410,346,227 rectangle.3.group.fill 282,194,270
        rectangle.and.arrow.up.right.and.arrow.down.left 282,245,270
        rectangle.and.arrow.up.right.and.arrow.down.left.slash 362,320,288 rectangle.and.hand.point.up.left
        rectangle.filled.and.hand.point.up.left 358,316,282 rectangle.and.hand.point.up.left.fill
        rectangle.and.hand.point.up.left.filled 362,302,250 rectangle.and.paperclip rectangle.dashed.and.paperclip
        438,375,243 rectangle.and.pencil.and.ellipsis 300,236,310 rectangle.arrowtriangle.2.inward 300,236,317
        rectangle.arrowtriangle.2.outward 334,270,310 rectangle.compress.vertical 292,228,273
        rectangle.connected.to.line.below 345,281,298 rectangle.expand.vertical 334,270,230 rectangle.grid.1x2
        342,278,230 rectangle.grid.2x2 333,269,230 rectangle.grid.3x2 375,311,297 rectangle.on.rectangle.slash
        354,290,268 rectangle.portrait.and.arrow.forward rectangle.portrait.and.arrow.right 356,293,268
        rectangle.portrait.and.arrow.forward.fill rectangle.portrait.and.arrow.right.fill 370,307,243
        rectangle.portrait.arrowtriangle.2.inward 376,316,243 rectangle.portrait.arrowtriangle.2.outward 317,253,311
        rectangle.portrait.on.rectangle.portrait 328,268,317 rectangle.portrait.on.rectangle.portrait.angled 317,297,311
        rectangle.portrait.on.rectangle.portrait.slash 274,256,268 rectangle.portrait.slash
        rectangle.portrait.split.2x1.slash 326,315,295 rectangle.stack.badge.minus rectangle.stack.badge.person.crop
        rectangle.stack.badge.play rectangle.stack.badge.plus 321,320,292 rectangle.stack.badge.person.crop.fill
        rectangle.stack.badge.play.fill rectangle.stack.fill.badge.minus rectangle.stack.fill.badge.plus 244,180,283
        refrigerator 238,174,283 refrigerator.fill 331,267,223 repeat 331,267,226 repeat.1 328,264,230 return
        246,195,256 rhombus suit.diamond 461,398,187 road.lane.arrowtriangle.2.inward 379,318,187 road.lanes.curved.left
        road.lanes.curved.right 343,279,255 roller.shade.closed 333,270,255 roller.shade.open 262,199,279 rosette
        252,250,278 rotate.left rotate.right 238,175,227 rublesign 340,276,227 rupeesign 352,294,320 sailboat
        312,262,238 scale.3d 311,256,264 scalemass 358,294,230 scanner 384,320,244 scissors 384,384,247
        scissors.badge.ellipsis 384,320,251 scooter 370,318,318 screwdriver 365,313,313 screwdriver.fill 305,256,252
        scribble 316,270,261 scribble.variable 330,267,266 scroll 268,204,325 selection.pin.in.out 368,304,217 sensor
        378,333,219 sensor.tag.radiowaves.forward 236,173,195 shadow 372,308,237 shared.with.you sharedwithyou
        372,308,269 shared.with.you.slash sharedwithyou.slash 418,373,214 shareplay 418,373,255 shareplay.slash
        267,203,230 shekelsign 299,255,256 shield.lefthalf.filled.slash shield.slash 320,269,232 shift 421,363,276
        shippingbox.and.arrow.backward 421,364,272 shippingbox.and.arrow.backward.fill 295,238,292 shoeprints.fill
        266,203,270 shower 350,287,273 shower.handheld 354,291,272 shower.handheld.fill 358,294,174 shower.sidejet
        351,288,226 shuffle 439,376,275 signature 289,226,263 signpost.and.arrowtriangle.up 314,260,263 signpost.left
        signpost.right 308,249,282 signpost.right.and.left 318,254,270 simcard.2 323,259,245 sink 360,296,276 skew
        359,364,254 slider.horizontal.2.rectangle.and.arrow.triangle.2.circlepath
        slider.horizontal.2.rectangle.and.arrow.trianglehead.2.clockwise.rotate.90 294,284,254
        slider.horizontal.2.square.badge.arrow.down 316,252,213 slider.horizontal.3 302,238,235
        slider.horizontal.below.rectangle 369,305,228 slider.horizontal.below.square.and.square.filled
        slider.horizontal.below.square.filled.and.square 292,229,220 slider.vertical.3 327,282,282 slowmo timelapse
        331,299,220 smoke 331,304,218 smoke.fill 266,224,253 snowflake 266,250,253 snowflake.slash 450,387,219 sofa
        445,381,219 sofa.fill 484,420,208 sos 369,305,80 space 294,244,243 sparkle 282,231,285 sparkles 254,151,220
        speaker 386,310,220 speaker.badge.exclamationmark 373,309,220 speaker.minus 368,305,220 speaker.plus 254,235,237
        speaker.slash 298,222,220 speaker.wave.1 355,279,220 speaker.wave.2 412,336,244 speaker.wave.3 378,302,220
        speaker.zzz 366,302,240 spigot 362,298,236 spigot.fill 402,338,230 sportscourt 327,263,204 sprinkler 293,229,247
        sprinkler.and.droplets 319,256,261 square.2.layers.3d 319,256,278 square.3.layers.3d 310,247,293
        square.3.layers.3d.down.backward square.3.layers.3d.down.forward square.3.layers.3d.down.left
        square.3.layers.3d.down.right 310,263,293 square.3.layers.3d.down.left.slash 310,264,293
        square.3.layers.3d.down.right.slash 319,263,278 square.3.layers.3d.slash 286,222,270 square.and.arrow.down
        348,284,328 square.and.arrow.down.on.square square.and.arrow.down.on.square.fill 286,222,282 square.and.arrow.up
        348,284,340 square.and.arrow.up.on.square square.and.arrow.up.on.square.fill 286,283,282
        square.and.arrow.up.trianglebadge.exclamationmark 451,387,261 square.and.line.vertical.and.square
        square.and.line.vertical.and.square.filled square.fill.and.line.vertical.and.square.fill
        square.filled.and.line.vertical.and.square 311,248,248 square.and.pencil 339,284,277 square.fill.on.circle.fill
        316,252,215 square.fill.text.grid.1x2 text.aligncenter text.alignleft text.alignright text.append text.insert
        text.justify text.quote text.redaction text.word.spacing 333,270,263 square.grid.3x1.below.line.grid.1x2
        419,356,230 square.grid.3x2 309,245,240 square.grid.3x3 331,267,192 square.grid.4x3.fill 329,284,277
        square.on.circle 328,318,269 square.on.square.badge.person.crop 328,328,269
        square.on.square.badge.person.crop.fill 329,265,265 square.on.square.squareshape.controlhandles 294,255,255
        square.slash 310,246,284 square.stack.3d.down.forward square.stack.3d.down.right 327,276,256
        square.stack.3d.forward.dottedline 318,256,278 square.stack.3d.up 318,282,278 square.stack.3d.up.badge.a
        square.stack.3d.up.badge.automatic 318,270,278 square.stack.3d.up.slash 353,290,224 squares.below.rectangle
        377,314,215 squares.leading.rectangle 346,283,282 squareshape.controlhandles.on.squareshape.controlhandles
        304,241,241 stairs 329,280,267 star 290,245,264 staroflife 284,239,262 staroflife.fill 300,304,277
        steeringwheel.and.heat.waves 300,272,258 steeringwheel.and.key 300,291,255 steeringwheel.and.lock
        steeringwheel.badge.lock 391,327,255 steeringwheel.exclamationmark 384,334,270 stethoscope 267,204,204 stop
        300,255,280 stopwatch 309,245,245 stove 304,240,245 stove.fill 270,206,185 strikethrough 323,259,272 stroller
        333,269,272 stroller.fill 304,240,277 studentdesk 283,238,235 suit.club 280,236,234 suit.club.fill 279,235,240
        suit.spade 333,306,296 suitcase.cart 262,198,334 suitcase.rolling 208,144,230 sum 384,320,204 sun.and.horizon
        sun.horizon 352,288,300 sun.dust 352,288,296 sun.haze 315,270,271 sun.max 315,270,254
        sun.max.trianglebadge.exclamationmark 296,251,251 sun.min 384,320,261 sunrise sunset 507,443,199
        suv.side.air.circulate.fill suv.side.air.fresh.fill suv.side.arrowtriangle.up.fill suv.side.fill
        suv.side.front.open.fill 507,443,265 suv.side.arrowtriangle.down.fill
        suv.side.arrowtriangle.up.arrowtriangle.down.fill 536,473,240 suv.side.rear.open 536,473,236
        suv.side.rear.open.fill 344,286,288 swatchpalette 334,275,288 swatchpalette.fill 328,277,248 swift 319,255,236
        switch.2 344,288,284 syringe 366,302,195 table.furniture 359,348,244 tablecells.badge.ellipsis 359,358,244
        tablecells.fill.badge.ellipsis 337,284,284 tag 379,316,291 takeoutbag.and.cup.and.straw 330,278,311 teddybear
        330,278,306 teddybear.fill 356,293,234 teletype 419,378,256 teletype.answer 232,169,227 tengesign 326,280,280
        tennis.racket 426,375,258 tent 411,366,255 tent.2 320,256,262 testtube.2 316,252,235 text.badge.checkmark
        text.badge.minus text.badge.plus text.badge.star text.badge.xmark 321,257,318 text.below.photo 348,331,243
        text.line.first.and.arrowtriangle.forward text.line.last.and.arrowtriangle.forward 350,286,186 textformat
        299,235,185 textformat.12 textformat.numbers 451,387,184 textformat.abc textformat.characters 451,387,263
        textformat.abc.dottedunderline textformat.characters.dottedunderline 355,291,186 textformat.alt 175,112,132
        textformat.size.smaller 286,222,216 textformat.subscript 250,186,208 textformat.superscript 363,310,321
        theatermask.and.paintbrush 486,431,297 theatermasks 326,263,283 thermometer.and.liquid.waves 194,163,278
        thermometer.high thermometer.low thermometer.medium 194,218,278 thermometer.medium.slash 264,234,288
        thermometer.snowflake 264,254,322 thermometer.sun 373,309,216 ticket 491,427,230 timeline.selection 252,189,302
        toilet 247,183,302 toilet.fill 282,237,275 tornado 484,421,211 tortoise 476,412,206 tortoise.fill 400,355,220
        torus 320,276,272 touchid 407,343,198 train.side.front.car 375,312,198 train.side.middle.car train.side.rear.car
        291,227,314 tram 274,210,310 tram.fill 352,288,335 tram.fill.tunnel 366,302,227 trapezoid.and.line.horizontal
        319,263,299 trapezoid.and.line.vertical 280,242,278 trash 280,242,275 trash.fill 280,244,278 trash.slash
        280,244,275 trash.slash.fill 358,295,213 tray xserve 358,295,288 tray.2 358,295,276 tray.and.arrow.down
        358,295,289 tray.and.arrow.down.fill 358,295,290 tray.and.arrow.up 387,324,326 tree 308,244,274 trophy
        394,335,274 tshirt 236,172,227 tugriksign 321,265,264 tuningfork 226,163,226 turkishlirasign 419,355,261
        tv.and.hifispeaker.fill tv.and.mediabox 313,249,289 umbrella 321,268,291 umbrella.percent 209,146,224 underline
        364,364,246 video.and.waveform video.badge.waveform 364,363,241 video.badge.checkmark video.badge.ellipsis
        video.badge.plus 228,164,286 video.doorbell 364,370,239 video.fill.badge.checkmark video.fill.badge.ellipsis
        video.fill.badge.plus 364,329,268 video.slash 437,373,171 videoprojector 358,294,182 view.2d 361,297,185 view.3d
        317,273,252 wand.and.sparkles wand.and.stars 281,246,263 washer 326,263,194 water.waves 326,263,216
        water.waves.and.arrow.down water.waves.and.arrow.trianglehead.down 326,325,230
        water.waves.and.arrow.down.trianglebadge.exclamationmark
        water.waves.and.arrow.trianglehead.down.trianglebadge.exclamationmark 326,263,214
        water.waves.and.arrow.trianglehead.up water.waves.and.arrow.up 326,263,244 water.waves.slash 225,186,311
        wave.3.backward wave.3.forward wave.3.left wave.3.right 294,230,261 waveform 294,294,261
        waveform.and.magnifyingglass waveform.badge.exclamationmark waveform.badge.magnifyingglass waveform.badge.minus
        waveform.badge.plus 294,269,264 waveform.and.mic waveform.badge.microphone 358,307,290 waveform.path 358,336,290
        waveform.path.badge.minus waveform.path.badge.plus 301,250,262 waveform.path.ecg 294,250,261 waveform.slash
        265,201,252 web.camera 336,289,208 wifi 336,289,222 wifi.exclamationmark 421,357,238 wifi.router 337,289,239
        wifi.slash 313,258,222 wind 313,258,243 wind.snow 321,260,265 window.awning 319,255,265 window.awning.closed
        window.casement.closed window.vertical.closed window.vertical.open 438,374,265 window.casement 350,296,247
        window.ceiling 337,280,247 window.ceiling.closed 387,323,208 window.horizontal 278,214,265 window.shade.closed
        window.shade.open 407,368,253 windshield.front.and.fluid.and.spray windshield.front.and.spray 407,368,272
        windshield.front.and.heat.waves 407,368,258 windshield.front.and.wiper 407,368,266
        windshield.front.and.wiper.and.drop 395,356,308 windshield.front.and.wiper.and.spray 479,428,258
        windshield.front.and.wiper.exclamationmark 395,356,296 windshield.front.and.wiper.intermittent 370,306,244
        windshield.rear.and.fluid.and.spray windshield.rear.and.spray 370,306,259 windshield.rear.and.heat.waves
        370,306,258 windshield.rear.and.wiper 370,306,262 windshield.rear.and.wiper.and.drop 359,295,299
        windshield.rear.and.wiper.and.spray 442,379,258 windshield.rear.and.wiper.exclamationmark 359,295,298
        windshield.rear.and.wiper.intermittent 246,183,298 wineglass 342,278,228 wonsign 348,299,310 wrench.adjustable
        361,308,306 wrench.and.screwdriver 334,271,224 x.squareroot 304,259,259 xbox.logo 262,200,200 xmark 235,172,232
        yensign 276,212,261 zzz
        """
}
