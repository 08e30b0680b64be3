import { type Region, regions } from './regions.ts';

// Codes and zones: the IANA time zone database (public domain). Names: Unicode CLDR.
// The spec places only North America, Europe, Turkey and South Africa; the other regions follow the map.
const table = `
AD|EMEA|Andorra|Europe/Andorra
AE|EMEA|United Arab Emirates|Asia/Dubai
AF|APC|Afghanistan|Asia/Kabul
AG|LAR|Antigua & Barbuda|America/Antigua
AI|LAR|Anguilla|America/Anguilla
AL|EMEA|Albania|Europe/Tirane
AM|EMEA|Armenia|Asia/Yerevan
AO|EMEA|Angola|Africa/Luanda
AQ|APC|Antarctica|Antarctica/McMurdo Antarctica/Casey Antarctica/Davis Antarctica/DumontDUrville Antarctica/Mawson Antarctica/Palmer Antarctica/Rothera Antarctica/Syowa Antarctica/Troll Antarctica/Vostok
AR|LAR|Argentina|America/Argentina/Buenos_Aires America/Argentina/Cordoba America/Argentina/Salta America/Argentina/Jujuy America/Argentina/Tucuman America/Argentina/Catamarca America/Argentina/La_Rioja America/Argentina/San_Juan America/Argentina/Mendoza America/Argentina/San_Luis America/Argentina/Rio_Gallegos America/Argentina/Ushuaia
AS|APC|American Samoa|Pacific/Pago_Pago
AT|EMEA|Austria|Europe/Vienna
AU|APC|Australia|Australia/Sydney Australia/Lord_Howe Antarctica/Macquarie Australia/Hobart Australia/Melbourne Australia/Broken_Hill Australia/Brisbane Australia/Lindeman Australia/Adelaide Australia/Darwin Australia/Perth Australia/Eucla
AW|LAR|Aruba|America/Aruba
AX|EMEA|Åland Islands|Europe/Mariehamn
AZ|EMEA|Azerbaijan|Asia/Baku
BA|EMEA|Bosnia & Herzegovina|Europe/Sarajevo
BB|LAR|Barbados|America/Barbados
BD|APC|Bangladesh|Asia/Dhaka
BE|EMEA|Belgium|Europe/Brussels
BF|EMEA|Burkina Faso|Africa/Ouagadougou
BG|EMEA|Bulgaria|Europe/Sofia
BH|EMEA|Bahrain|Asia/Bahrain
BI|EMEA|Burundi|Africa/Bujumbura
BJ|EMEA|Benin|Africa/Porto-Novo
BL|LAR|St. Barthélemy|America/St_Barthelemy
BM|NAR|Bermuda|Atlantic/Bermuda
BN|APC|Brunei|Asia/Brunei
BO|LAR|Bolivia|America/La_Paz
BQ|LAR|Caribbean Netherlands|America/Kralendijk
BR|LAR|Brazil|America/Sao_Paulo America/Noronha America/Belem America/Fortaleza America/Recife America/Araguaina America/Maceio America/Bahia America/Campo_Grande America/Cuiaba America/Santarem America/Porto_Velho America/Boa_Vista America/Manaus America/Eirunepe America/Rio_Branco
BS|LAR|Bahamas|America/Nassau
BT|APC|Bhutan|Asia/Thimphu
BV|EMEA|Bouvet Island|UTC
BW|EMEA|Botswana|Africa/Gaborone
BY|EMEA|Belarus|Europe/Minsk
BZ|LAR|Belize|America/Belize
CA|NAR|Canada|America/Toronto America/St_Johns America/Halifax America/Glace_Bay America/Moncton America/Goose_Bay America/Blanc-Sablon America/Iqaluit America/Atikokan America/Winnipeg America/Resolute America/Rankin_Inlet America/Regina America/Swift_Current America/Edmonton America/Cambridge_Bay America/Inuvik America/Creston America/Dawson_Creek America/Fort_Nelson America/Whitehorse America/Dawson America/Vancouver
CC|APC|Cocos (Keeling) Islands|Indian/Cocos
CD|EMEA|Congo - Kinshasa|Africa/Kinshasa Africa/Lubumbashi
CF|EMEA|Central African Republic|Africa/Bangui
CG|EMEA|Congo - Brazzaville|Africa/Brazzaville
CH|EMEA|Switzerland|Europe/Zurich
CI|EMEA|Côte d’Ivoire|Africa/Abidjan
CK|APC|Cook Islands|Pacific/Rarotonga
CL|LAR|Chile|America/Santiago America/Coyhaique America/Punta_Arenas Pacific/Easter
CM|EMEA|Cameroon|Africa/Douala
CN|APC|China|Asia/Shanghai Asia/Urumqi
CO|LAR|Colombia|America/Bogota
CR|LAR|Costa Rica|America/Costa_Rica
CU|LAR|Cuba|America/Havana
CV|EMEA|Cape Verde|Atlantic/Cape_Verde
CW|LAR|Curaçao|America/Curacao
CX|APC|Christmas Island|Indian/Christmas
CY|EMEA|Cyprus|Asia/Nicosia Asia/Famagusta
CZ|EMEA|Czechia|Europe/Prague
DE|EMEA|Germany|Europe/Berlin Europe/Busingen
DJ|EMEA|Djibouti|Africa/Djibouti
DK|EMEA|Denmark|Europe/Copenhagen
DM|LAR|Dominica|America/Dominica
DO|LAR|Dominican Republic|America/Santo_Domingo
DZ|EMEA|Algeria|Africa/Algiers
EC|LAR|Ecuador|America/Guayaquil Pacific/Galapagos
EE|EMEA|Estonia|Europe/Tallinn
EG|EMEA|Egypt|Africa/Cairo
EH|EMEA|Western Sahara|Africa/El_Aaiun
ER|EMEA|Eritrea|Africa/Asmara
ES|EMEA|Spain|Europe/Madrid Africa/Ceuta Atlantic/Canary
ET|EMEA|Ethiopia|Africa/Addis_Ababa
FI|EMEA|Finland|Europe/Helsinki
FJ|APC|Fiji|Pacific/Fiji
FK|LAR|Falkland Islands|Atlantic/Stanley
FM|APC|Micronesia|Pacific/Pohnpei Pacific/Chuuk Pacific/Kosrae
FO|EMEA|Faroe Islands|Atlantic/Faroe
FR|EMEA|France|Europe/Paris
GA|EMEA|Gabon|Africa/Libreville
GB|EMEA|United Kingdom|Europe/London
GD|LAR|Grenada|America/Grenada
GE|EMEA|Georgia|Asia/Tbilisi
GF|LAR|French Guiana|America/Cayenne
GG|EMEA|Guernsey|Europe/Guernsey
GH|EMEA|Ghana|Africa/Accra
GI|EMEA|Gibraltar|Europe/Gibraltar
GL|EMEA|Greenland|America/Nuuk America/Danmarkshavn America/Scoresbysund America/Thule
GM|EMEA|Gambia|Africa/Banjul
GN|EMEA|Guinea|Africa/Conakry
GP|LAR|Guadeloupe|America/Guadeloupe
GQ|EMEA|Equatorial Guinea|Africa/Malabo
GR|EMEA|Greece|Europe/Athens
GS|LAR|South Georgia & South Sandwich Islands|Atlantic/South_Georgia
GT|LAR|Guatemala|America/Guatemala
GU|APC|Guam|Pacific/Guam
GW|EMEA|Guinea-Bissau|Africa/Bissau
GY|LAR|Guyana|America/Guyana
HK|APC|Hong Kong SAR China|Asia/Hong_Kong
HM|APC|Heard & McDonald Islands|Indian/Kerguelen
HN|LAR|Honduras|America/Tegucigalpa
HR|EMEA|Croatia|Europe/Zagreb
HT|LAR|Haiti|America/Port-au-Prince
HU|EMEA|Hungary|Europe/Budapest
ID|APC|Indonesia|Asia/Jakarta Asia/Pontianak Asia/Makassar Asia/Jayapura
IE|EMEA|Ireland|Europe/Dublin
IL|EMEA|Israel|Asia/Jerusalem
IM|EMEA|Isle of Man|Europe/Isle_of_Man
IN|APC|India|Asia/Kolkata
IO|APC|British Indian Ocean Territory|Indian/Chagos
IQ|EMEA|Iraq|Asia/Baghdad
IR|EMEA|Iran|Asia/Tehran
IS|EMEA|Iceland|Atlantic/Reykjavik
IT|EMEA|Italy|Europe/Rome
JE|EMEA|Jersey|Europe/Jersey
JM|LAR|Jamaica|America/Jamaica
JO|EMEA|Jordan|Asia/Amman
JP|APC|Japan|Asia/Tokyo
KE|EMEA|Kenya|Africa/Nairobi
KG|EMEA|Kyrgyzstan|Asia/Bishkek
KH|APC|Cambodia|Asia/Phnom_Penh
KI|APC|Kiribati|Pacific/Tarawa Pacific/Kanton Pacific/Kiritimati
KM|EMEA|Comoros|Indian/Comoro
KN|LAR|St. Kitts & Nevis|America/St_Kitts
KP|APC|North Korea|Asia/Pyongyang
KR|APC|South Korea|Asia/Seoul
KW|EMEA|Kuwait|Asia/Kuwait
KY|LAR|Cayman Islands|America/Cayman
KZ|EMEA|Kazakhstan|Asia/Almaty Asia/Qyzylorda Asia/Qostanay Asia/Aqtobe Asia/Aqtau Asia/Atyrau Asia/Oral
LA|APC|Laos|Asia/Vientiane
LB|EMEA|Lebanon|Asia/Beirut
LC|LAR|St. Lucia|America/St_Lucia
LI|EMEA|Liechtenstein|Europe/Vaduz
LK|APC|Sri Lanka|Asia/Colombo
LR|EMEA|Liberia|Africa/Monrovia
LS|EMEA|Lesotho|Africa/Maseru
LT|EMEA|Lithuania|Europe/Vilnius
LU|EMEA|Luxembourg|Europe/Luxembourg
LV|EMEA|Latvia|Europe/Riga
LY|EMEA|Libya|Africa/Tripoli
MA|EMEA|Morocco|Africa/Casablanca
MC|EMEA|Monaco|Europe/Monaco
MD|EMEA|Moldova|Europe/Chisinau
ME|EMEA|Montenegro|Europe/Podgorica
MF|LAR|St. Martin|America/Marigot
MG|EMEA|Madagascar|Indian/Antananarivo
MH|APC|Marshall Islands|Pacific/Majuro Pacific/Kwajalein
MK|EMEA|North Macedonia|Europe/Skopje
ML|EMEA|Mali|Africa/Bamako
MM|APC|Myanmar (Burma)|Asia/Yangon
MN|APC|Mongolia|Asia/Ulaanbaatar Asia/Hovd
MO|APC|Macao SAR China|Asia/Macau
MP|APC|Northern Mariana Islands|Pacific/Saipan
MQ|LAR|Martinique|America/Martinique
MR|EMEA|Mauritania|Africa/Nouakchott
MS|LAR|Montserrat|America/Montserrat
MT|EMEA|Malta|Europe/Malta
MU|EMEA|Mauritius|Indian/Mauritius
MV|APC|Maldives|Indian/Maldives
MW|EMEA|Malawi|Africa/Blantyre
MX|LAR|Mexico|America/Mexico_City America/Cancun America/Merida America/Monterrey America/Matamoros America/Chihuahua America/Ciudad_Juarez America/Ojinaga America/Mazatlan America/Bahia_Banderas America/Hermosillo America/Tijuana
MY|APC|Malaysia|Asia/Kuala_Lumpur Asia/Kuching
MZ|EMEA|Mozambique|Africa/Maputo
NA|EMEA|Namibia|Africa/Windhoek
NC|APC|New Caledonia|Pacific/Noumea
NE|EMEA|Niger|Africa/Niamey
NF|APC|Norfolk Island|Pacific/Norfolk
NG|EMEA|Nigeria|Africa/Lagos
NI|LAR|Nicaragua|America/Managua
NL|EMEA|Netherlands|Europe/Amsterdam
NO|EMEA|Norway|Europe/Oslo
NP|APC|Nepal|Asia/Kathmandu
NR|APC|Nauru|Pacific/Nauru
NU|APC|Niue|Pacific/Niue
NZ|APC|New Zealand|Pacific/Auckland Pacific/Chatham
OM|EMEA|Oman|Asia/Muscat
PA|LAR|Panama|America/Panama
PE|LAR|Peru|America/Lima
PF|APC|French Polynesia|Pacific/Tahiti Pacific/Marquesas Pacific/Gambier
PG|APC|Papua New Guinea|Pacific/Port_Moresby Pacific/Bougainville
PH|APC|Philippines|Asia/Manila
PK|APC|Pakistan|Asia/Karachi
PL|EMEA|Poland|Europe/Warsaw
PM|NAR|St. Pierre & Miquelon|America/Miquelon
PN|APC|Pitcairn Islands|Pacific/Pitcairn
PR|LAR|Puerto Rico|America/Puerto_Rico
PS|EMEA|Palestinian Territories|Asia/Gaza Asia/Hebron
PT|EMEA|Portugal|Europe/Lisbon Atlantic/Madeira Atlantic/Azores
PW|APC|Palau|Pacific/Palau
PY|LAR|Paraguay|America/Asuncion
QA|EMEA|Qatar|Asia/Qatar
RE|EMEA|Réunion|Indian/Reunion
RO|EMEA|Romania|Europe/Bucharest
RS|EMEA|Serbia|Europe/Belgrade
RU|EMEA|Russia|Europe/Moscow Europe/Kaliningrad Europe/Kirov Europe/Volgograd Europe/Astrakhan Europe/Saratov Europe/Ulyanovsk Europe/Samara Asia/Yekaterinburg Asia/Omsk Asia/Novosibirsk Asia/Barnaul Asia/Tomsk Asia/Novokuznetsk Asia/Krasnoyarsk Asia/Irkutsk Asia/Chita Asia/Yakutsk Asia/Khandyga Asia/Vladivostok Asia/Ust-Nera Asia/Magadan Asia/Sakhalin Asia/Srednekolymsk Asia/Kamchatka Asia/Anadyr
RW|EMEA|Rwanda|Africa/Kigali
SA|EMEA|Saudi Arabia|Asia/Riyadh
SB|APC|Solomon Islands|Pacific/Guadalcanal
SC|EMEA|Seychelles|Indian/Mahe
SD|EMEA|Sudan|Africa/Khartoum
SE|EMEA|Sweden|Europe/Stockholm
SG|APC|Singapore|Asia/Singapore
SH|EMEA|St. Helena|Atlantic/St_Helena
SI|EMEA|Slovenia|Europe/Ljubljana
SJ|EMEA|Svalbard & Jan Mayen|Arctic/Longyearbyen
SK|EMEA|Slovakia|Europe/Bratislava
SL|EMEA|Sierra Leone|Africa/Freetown
SM|EMEA|San Marino|Europe/San_Marino
SN|EMEA|Senegal|Africa/Dakar
SO|EMEA|Somalia|Africa/Mogadishu
SR|LAR|Suriname|America/Paramaribo
SS|EMEA|South Sudan|Africa/Juba
ST|EMEA|São Tomé & Príncipe|Africa/Sao_Tome
SV|LAR|El Salvador|America/El_Salvador
SX|LAR|Sint Maarten|America/Lower_Princes
SY|EMEA|Syria|Asia/Damascus
SZ|EMEA|Eswatini|Africa/Mbabane
TC|LAR|Turks & Caicos Islands|America/Grand_Turk
TD|EMEA|Chad|Africa/Ndjamena
TF|EMEA|French Southern Territories|Indian/Kerguelen
TG|EMEA|Togo|Africa/Lome
TH|APC|Thailand|Asia/Bangkok
TJ|EMEA|Tajikistan|Asia/Dushanbe
TK|APC|Tokelau|Pacific/Fakaofo
TL|APC|Timor-Leste|Asia/Dili
TM|EMEA|Turkmenistan|Asia/Ashgabat
TN|EMEA|Tunisia|Africa/Tunis
TO|APC|Tonga|Pacific/Tongatapu
TR|EMEA|Türkiye|Europe/Istanbul
TT|LAR|Trinidad & Tobago|America/Port_of_Spain
TV|APC|Tuvalu|Pacific/Funafuti
TW|APC|Taiwan|Asia/Taipei
TZ|EMEA|Tanzania|Africa/Dar_es_Salaam
UA|EMEA|Ukraine|Europe/Kyiv Europe/Simferopol
UG|EMEA|Uganda|Africa/Kampala
UM|APC|U.S. Outlying Islands|Pacific/Midway Pacific/Wake
US|NAR|United States|America/New_York America/Detroit America/Kentucky/Louisville America/Kentucky/Monticello America/Indiana/Indianapolis America/Indiana/Vincennes America/Indiana/Winamac America/Indiana/Marengo America/Indiana/Petersburg America/Indiana/Vevay America/Chicago America/Indiana/Tell_City America/Indiana/Knox America/Menominee America/North_Dakota/Center America/North_Dakota/New_Salem America/North_Dakota/Beulah America/Denver America/Boise America/Phoenix America/Los_Angeles America/Anchorage America/Juneau America/Sitka America/Metlakatla America/Yakutat America/Nome America/Adak Pacific/Honolulu
UY|LAR|Uruguay|America/Montevideo
UZ|EMEA|Uzbekistan|Asia/Tashkent Asia/Samarkand
VA|EMEA|Vatican City|Europe/Vatican
VC|LAR|St. Vincent & Grenadines|America/St_Vincent
VE|LAR|Venezuela|America/Caracas
VG|LAR|British Virgin Islands|America/Tortola
VI|LAR|U.S. Virgin Islands|America/St_Thomas
VN|APC|Vietnam|Asia/Ho_Chi_Minh
VU|APC|Vanuatu|Pacific/Efate
WF|APC|Wallis & Futuna|Pacific/Wallis
WS|APC|Samoa|Pacific/Apia
YE|EMEA|Yemen|Asia/Aden
YT|EMEA|Mayotte|Indian/Mayotte
ZA|EMEA|South Africa|Africa/Johannesburg
ZM|EMEA|Zambia|Africa/Lusaka
ZW|EMEA|Zimbabwe|Africa/Harare
`;

/** Every ISO 3166 country, as a new workspace holds it. */
export function isoCountries(): { code: string; region: Region; name: string; timezones: string[] }[] {
  return table
    .trim()
    .split('\n')
    .map((line) => {
      const [code = '', region, name = '', zones = ''] = line.split('|');
      return { code, region: regions[region as keyof typeof regions], name, timezones: zones.split(' ') };
    });
}
