/** A growing area with its one provider. The towns are real; every firm, person and number is invented. */
export interface Place {
  plant: string;
  area: string;
  countryCode: string;
  state: string | null;
  /** Its part of the customers, and so of the orders. */
  share: number;
  towns: [name: string, postalCode: string][];
  /** `*` stands for a family name. */
  firms: string[];
  families: string[];
  firstnames: string[];
  /** In these, `#` stands for a digit and `*` for the room's number. */
  street: string;
  phone: string;
  room: string;
}

const list = (text: string): string[] => text.split(', ');
const towns = (text: string): Place['towns'] =>
  list(text).map((town) => [town.slice(town.indexOf(' ') + 1), town.slice(0, town.indexOf(' '))]);

export const places: Place[] = [
  {
    plant: '4101',
    area: 'Alto Adige',
    countryCode: 'IT',
    state: 'BZ',
    share: 4,
    towns: towns('39011 Lana, 39021 Laces, 39025 Naturno, 39052 Caldaro, 39018 Terlano'),
    firms: list('Obsthof *, Frutticola *, * Obst KG, Azienda Agricola *'),
    families: list("Müller, Pichler, Dall'Orto, Gasser, Zanotelli, Kröss, Bonò, Thaler, Fedrizzi"),
    firstnames: list('Greta, Niccolò, Hannes, Chiara'),
    street: 'Via dei Frutteti 1#',
    phone: '+39 0473 000 ###',
    room: 'CA *',
  },
  {
    plant: '4102',
    area: 'Val de Loire',
    countryCode: 'FR',
    state: null,
    share: 2,
    towns: towns('49000 Angers, 49400 Saumur, 37190 Azay-le-Rideau, 72800 Le Lude'),
    firms: list('Vergers *, Domaine *, * et Fils'),
    families: list('Lefèvre, Bréhéret, Gaudin, Lemaître, Pâris, Chauveau, Noël'),
    firstnames: list('Hélène, François, Maëlle, Loïc'),
    street: '1# chemin des Pommiers',
    phone: '+33 2 61 91 ## ##',
    room: 'Chambre *',
  },
  {
    plant: '4103',
    area: 'Mazowsze',
    countryCode: 'PL',
    state: null,
    share: 3,
    towns: towns('05-600 Grójec, 05-660 Warka, 05-620 Błędów, 05-622 Belsk Duży'),
    firms: list('Sady *, Gospodarstwo *, Chłodnia *'),
    families: list('Łukasik, Wójcik, Żak, Kołodziej, Gołąb, Stępień, Król, Jabłonka'),
    firstnames: list('Małgorzata, Paweł, Zofia, Łukasz'),
    street: 'ul. Sadowa 1#',
    phone: '+48 48 000 0# ##',
    room: 'Komora *',
  },
  {
    plant: '4104',
    area: 'Western Cape',
    countryCode: 'ZA',
    state: null,
    share: 1,
    towns: towns('6835 Ceres, 7160 Grabouw, 6848 Villiersdorp'),
    firms: list('* Boerdery, * Cold Storage, * Packers'),
    families: list('Du Preez, Naudé, Mokoena, Van Wyk, Rossouw'),
    firstnames: list('Thandi, Pieter, Anél, Sipho'),
    street: '1# Orchard Road',
    phone: '+27 23 000 0###',
    room: 'Store *',
  },
  {
    plant: '4201',
    area: 'Maule',
    countryCode: 'CL',
    state: null,
    share: 2,
    towns: towns('3340000 Curicó, 3380000 Molina, 3580000 Linares, 3520000 San Clemente'),
    firms: list('Frutícola *, Agrícola * Ltda., Huertos *'),
    families: list('Muñoz, Sepúlveda, Ibáñez, Araya, Cáceres, Quiroga'),
    firstnames: list('Inés, Matías, Ximena, Joaquín'),
    street: 'Camino Los Manzanos 1##',
    phone: '+56 75 000 0###',
    room: 'Cámara *',
  },
  {
    plant: '4202',
    area: 'Santa Catarina',
    countryCode: 'BR',
    state: 'SC',
    share: 1,
    towns: towns('88600-000 São Joaquim, 89580-000 Fraiburgo, 88650-000 Urubici'),
    firms: list('Pomares *, Maçãs *, Fazenda *'),
    families: list('Gonçalves, Araújo, Simões, Brandão, Falcão'),
    firstnames: list('João, Lúcia, Estêvão, Marília'),
    street: 'Estrada das Macieiras 1##',
    phone: '+55 49 0000 0###',
    room: 'Câmara *',
  },
  {
    plant: '4301',
    area: 'Washington',
    countryCode: 'US',
    state: 'WA',
    share: 3,
    towns: towns('98901 Yakima, 98801 Wenatchee, 98816 Chelan, 98953 Zillah'),
    firms: list('* Orchards, * Fruit Co., * & Sons Packing'),
    families: list("O'Neil, Hartwell, Lindqvist, Ashby, Calloway, Whitlock, Navarro"),
    firstnames: list('Dana, Miguel, Erin, Walt'),
    street: '1## Packhouse Road',
    phone: '+1 509 555 01##',
    room: 'Room *',
  },
  {
    plant: '4302',
    area: 'Québec',
    countryCode: 'CA',
    state: 'QC',
    share: 1,
    towns: towns('J0L Rougemont, J0J Frelighsburg, J0N Oka'),
    firms: list('Verger *, Pommes *, Entrepôts *'),
    families: list('Côté, Bélanger, Lévesque, Thériault, Gagné'),
    firstnames: list('Émile, Josée, Benoît, Maude'),
    street: '1## rang des Vergers',
    phone: '+1 450 555 01##',
    room: 'Chambre *',
  },
  {
    plant: '4401',
    area: 'Aomori',
    countryCode: 'JP',
    state: null,
    share: 2,
    towns: towns('036-8001 弘前市, 036-0301 黒石市, 036-0101 平川市, 038-3661 板柳町'),
    firms: list('*りんご園, *農園, *青果'),
    families: list('山田, 工藤, 成田, 三上, 葛西, 対馬'),
    firstnames: list('花子, 太郎, 美咲, 健一'),
    street: '見本町1-#',
    phone: '+81 172 00 0###',
    room: '第*冷蔵庫',
  },
  {
    plant: '4402',
    area: "Hawke's Bay",
    countryCode: 'NZ',
    state: null,
    share: 1,
    towns: towns('4122 Hastings, 4130 Havelock North, 4102 Clive'),
    firms: list('* Pipfruit, * Coolstores, * Growers'),
    families: list('Parāone, McAlister, Tipene, Fairbrother, Redwood'),
    firstnames: list('Aroha, Hamish, Mere, Callum'),
    street: '1# Coolstore Lane',
    phone: '+64 6 000 0###',
    room: 'Coolstore *',
  },
];
