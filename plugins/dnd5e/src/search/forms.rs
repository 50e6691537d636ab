//! The forms of a word that no stemmer brings together, in English and in French. All are folded.

/// Commas part the words. The regular forms of each follow from those that are here.
const IRREGULAR: &str = "\
    awake awoke awoken,bear bore borne,beat beaten,become became,begin began begun,bend bent,bind bound,bite bitten,\
    bleed bled,blow blew blown,break broke broken,bring brought,build built,burn burnt,buy bought,catch caught,\
    choose chose chosen,come came,creep crept,deal dealt,die died dying dead death,dig dug,draw drew drawn,\
    drink drank drunk,drive drove driven,eat ate eaten,fall fell fallen,feed fed,feel felt,fight fought,find found,\
    flee fled,fly flew flown,forbid forbade forbidden,forget forgot forgotten,forgive forgave forgiven,\
    freeze froze frozen,give gave given,go goes went gone,grow grew grown,hang hung,hear heard,hide hid hidden,\
    hold held,keep kept,kneel knelt,lay laid,lead led,learn learnt,leave left,lend lent,lie lied lying,light lit,\
    lose lost,mean meant,meet met,pay paid,ride rode ridden,ring rang rung,rise risen,run ran,say said,see saw seen,\
    seek sought,sell sold,send sent,shake shook shaken,shine shone,shoot shot,show shown,sing sang sung,sink sank sunk,\
    sit sat,slay slew slain,sleep slept,speak spoke spoken,spend spent,stand stood,steal stole stolen,sting stung,\
    strike struck,swear swore sworn,swim swam swum,take took taken,teach taught,tear tore torn,tell told,think thought,\
    throw threw thrown,wake woke woken,wear wore worn,weep wept,win won,write wrote written,\
    calf calves,child children,dwarf dwarves dwarven,elf elves elven,foot feet,goose geese,half halves,hoof hooves,\
    knife knives,loaf loaves,louse lice,man men,mouse mice,ox oxen,person people,scarf scarves,shelf shelves,\
    staff staves,thief thieves,tooth teeth,wife wives,wolf wolves,woman women,werewolf werewolves,\
    armor armour,gray grey,harbor harbour,honor honour,jail gaol,paralyze paralyse,rumor rumour,\
    apprendre apprend appris,battre battu,boire boit bu,connaitre connait connu,couvrir couvert,\
    decouvrir decouvert,detenir detient detenu,detruire detruit,devoir doit doivent devons,dire dit disent,\
    disparaitre disparait disparu,ecrire ecrit,lire lu,mettre mis,mordre mordu,mourir meurt mort,offrir offert offre,\
    ouvrir ouvert ouvre,perdre perd perdu,prendre prend pris,promettre promet promis promesse,recevoir recoit recu,\
    rendre rend rendu,suivre suit suivi,tenir tient tenu,vaincre vaincu,vendre vend vendu,venir vient venu,\
    vivre vit vivent vecu,voir voit vu,vouloir veut veulent voulu,\
    cle clef,oeil yeux,travail travaux,vieux vieil vieille,vitrail vitraux";

/// Those of each word for which `is_form` takes any one.
pub fn irregular(is_form: &dyn Fn(&str) -> bool) -> Vec<&'static str> {
    IRREGULAR.split(',').filter(|forms| forms.split(' ').any(is_form)).flat_map(|forms| forms.split(' ')).collect()
}
